import { Link, useSearchParams } from "@remix-run/react";
import type { ComponentProps, ReactElement } from "react";
import { catalogue } from "#contract/common/wording.ts";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";
import { addressWith } from "./address.ts";
import { Page } from "./page.tsx";
import { useT } from "./words.ts";

const SCREENS = ["detail", "tender", "particulars", "mend", "versions", "submission", "papers"] as const;

export const documentScreens = catalogue({
  detail: { zh: "审查结果", en: "Findings" },
  tender: { zh: "数值核对", en: "Figures" },
  particulars: { zh: "审查信息", en: "Particulars" },
  mend: { zh: "逐条修改", en: "Mend" },
  versions: { zh: "修改稿", en: "Versions" },
  submission: { zh: "送审", en: "Submission" },
  papers: { zh: "文书", en: "Papers" },
});

const messages = catalogue({
  back: { zh: "快速审查", en: "Quick review" },
  backToTask: { zh: "返回任务", en: "Back to the task" },
  label: { zh: "本文件", en: "This document" },
});

type Props = Pick<ComponentProps<typeof Page>, "lead" | "actions" | "children"> & {
  record: Pick<DocumentRecord, "id" | "title" | "kind" | "canEdit">;
  screen: (typeof SCREENS)[number];
};

/** The query of the task's list that the document was opened from. Links among a document's screens pass it on. */
export function useTaskQuery(): string | undefined {
  return useSearchParams()[0].get("task") || undefined;
}

/** One of the screens about a single document, with the way to the others. */
export function DocumentPage({ record, screen, ...page }: Props): ReactElement {
  const t = useT();
  const task = useTaskQuery();
  const back = task
    ? { to: `/assignmentDetail?${new URLSearchParams(task)}#documents`, label: t(messages.backToTask) }
    : { to: "/increment", label: t(messages.back) };
  const isOffered = (each: Props["screen"]): boolean =>
    each === "tender" ? (record.kind ?? "policy") !== "policy" : each !== "mend" || record.canEdit;
  const nav = (
    <nav aria-label={t(messages.label)} className="flex flex-wrap rounded-md bg-slate-200 p-0.5 text-sm">
      {SCREENS.filter((each) => each === screen || isOffered(each)).map((each) => (
        <Link
          key={each}
          to={addressWith({ pathname: `/${each}`, search: "" }, { id: record.id, task })}
          aria-current={each === screen ? "page" : undefined}
          className={`rounded px-3 py-1 ${each === screen ? "bg-white font-bold text-brand" : "text-slate-700 hover:text-brand"}`}
        >
          {t(documentScreens[each])}
        </Link>
      ))}
    </nav>
  );
  return <Page {...page} title={record.title} back={back} nav={nav} />;
}
