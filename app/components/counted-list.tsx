import type { ReactElement, ReactNode } from "react";
import { catalogue, type Language } from "#contract/common/wording.ts";
import { Callout } from "./callout.tsx";
import { formatNumber } from "./chart/numbers.tsx";
import { EmptyState } from "./empty-state.tsx";
import { ListSection } from "./list-section.tsx";
import { Paging } from "./paging.tsx";
import { useT } from "./words.ts";

const messages = catalogue({
  hidden: { zh: "其中 {hidden} 项已计入统计，但未列出。{why}", en: "Counted but not listed: {hidden}. {why}" },
  none: { zh: "没有可列出的内容", en: "Nothing to list" },
  noneAdvice: { zh: "请返回上一页，选择其他数字。", en: "Go back and choose another figure." },
});

type Props = {
  id: string;
  title: Readonly<Record<Language, `${string}{counted}${string}`>>;
  list: { records: readonly unknown[]; total: number; counted: number };
  pageNum: number;
  /** Why something that was counted may not be listed. */
  whyHidden: string;
  /** The table of the records. */
  children: ReactNode;
};

/** The list behind a figure, which may count more than the user may see. */
export function CountedList({ id, title, list, pageNum, whyHidden, children }: Props): ReactElement {
  const t = useT();
  const { records, total, counted } = list;
  return (
    <ListSection id={id} title={t(title, { counted: formatNumber(counted) })}>
      {counted > total && (
        <Callout tone="note" className="mb-3 text-sm">
          {t(messages.hidden, { hidden: formatNumber(counted - total), why: whyHidden })}
        </Callout>
      )}
      {records.length > 0 ? children : <EmptyState title={t(messages.none)}>{t(messages.noneAdvice)}</EmptyState>}
      <Paging list={id} total={total} pageNum={pageNum} />
    </ListSection>
  );
}
