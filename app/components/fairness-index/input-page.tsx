import type { ReactElement, ReactNode } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Page } from "#app/components/page.tsx";
import { useT } from "#app/components/words.ts";
import { periodWording } from "#contract/common/periods.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { BehindInput } from "#contract/reporting/fairness-index/endpoints.ts";
import { standingLink } from "./count-link.ts";
import { indexWords } from "./words.ts";

const messages = catalogue({ back: { zh: "返回当前指数", en: "Back to the index" } });

type Props = { title: string; list: BehindInput; count?: string; children: ReactNode };

/** The page around a list of what one of the index's inputs counts. */
export function InputPage({ title, list, count, children }: Props): ReactElement {
  const t = useT();
  const { path, period } = list;
  return (
    <Page
      title={title}
      back={{ to: standingLink(list), label: t(messages.back) }}
      lead={
        <>
          <span className="mr-2">
            {path[path.length - 1]?.name ?? t(indexWords.country)} · {t(periodWording(period))}
          </span>{" "}
          {count && <Badge tone="brand">{count}</Badge>}
        </>
      }
    >
      {children}
    </Page>
  );
}
