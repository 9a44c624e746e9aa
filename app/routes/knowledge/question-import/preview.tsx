import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { QuestionPreview } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { answerOf, labelled, questionKindNames } from "#contract/knowledge/learning/values.ts";
import { words } from "../learning/words.ts";
import { messages } from "./messages.ts";

/** `faults` are already worded, so that the catalogue of notices need not be sent to the browser. */
export type Judged = Omit<QuestionPreview, "faults"> & {
  upload: { examId: string; fileId: string };
  faults: (Omit<QuestionPreview["faults"][number], "what"> & { what: string })[];
};

export function Preview({ upload, ready, faults, unusedSheets }: Judged): ReactElement {
  const t = useT();
  const hasSeveralTabs = new Set([...ready, ...faults].map(({ sheet }) => sheet)).size > 1;
  const placeOf = ({ sheet, row }: { sheet: string; row: number }): string =>
    `${hasSeveralTabs ? `${sheet} ` : ""}${row}`;
  const place = { heading: t(messages.row), cell: placeOf, className: "whitespace-nowrap" };
  const faulty = new Set(faults.map(placeOf)).size;
  return (
    <>
      <Announcement tone={faulty > 0 ? "fault" : "done"} occasion={upload.fileId}>
        <p className="font-bold">{t(messages.summary, { ready: ready.length, faulty })}</p>
        {faulty > 0 && ready.length > 0 && <p>{t(messages.advice)}</p>}
        {unusedSheets.length > 0 && <p>{t(messages.unused, { names: unusedSheets.join("、") })}</p>}
      </Announcement>
      {faulty > 0 && (
        <ListSection id="faults" title={t(messages.faults)}>
          <Table
            caption={t(messages.faultsCaption)}
            rows={faults.map((fault) => ({ ...fault, id: `${placeOf(fault)} ${fault.column}` }))}
            columns={[
              place,
              { heading: t(messages.column), className: "whitespace-nowrap", cell: ({ column }) => column },
              { heading: t(messages.cell), className: "min-w-24", cell: ({ cell }) => cell || t(messages.blank) },
              { heading: t(messages.fault), className: "min-w-48 text-fault", cell: ({ what }) => what },
            ]}
          />
        </ListSection>
      )}
      {ready.length > 0 && (
        <ListSection id="ready" title={t(messages.ready)}>
          <PostForm intent="import" hidden={upload} className="pb-4">
            <button type="submit" className="button button-primary">
              {t(messages.confirm, { count: ready.length })}
            </button>
          </PostForm>
          <Table
            caption={t(messages.readyCaption)}
            rows={ready.map((question) => ({ ...question, id: placeOf(question) }))}
            columns={[
              place,
              {
                heading: t(words.kind),
                className: "whitespace-nowrap",
                cell: ({ kind }) => t(questionKindNames[kind]),
              },
              {
                heading: t(words.stem),
                className: "min-w-64 whitespace-pre-line",
                cell: ({ stem, options }) => [stem, ...options.map(labelled)].join("\n"),
              },
              { heading: t(words.answer), className: "whitespace-nowrap", cell: answerOf },
              {
                heading: t(words.explanation),
                className: "w-1/3 min-w-48",
                cell: ({ explanation }) => explanation || "—",
              },
            ]}
          />
        </ListSection>
      )}
    </>
  );
}
