import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { QuestionPreview } from "#contract/endpoints/teaching.ts";
import { answerOf, labelled, questionKindNames } from "#contract/values/learning.ts";
import { words } from "../_main.exam/words.ts";
import { messages } from "./messages.ts";

/** `faults` are already worded, so that the catalogue of notices need not be sent to the browser. */
export type Judged = Omit<QuestionPreview, "faults"> & {
  upload: { examId: string; fileId: string };
  faults: (Omit<QuestionPreview["faults"][number], "what"> & { what: string })[];
};

export function Preview({ upload, ready, faults, unusedSheets }: Judged): ReactElement {
  const say = useSay();
  const hasSeveralTabs = new Set([...ready, ...faults].map(({ sheet }) => sheet)).size > 1;
  const placeOf = ({ sheet, row }: { sheet: string; row: number }): string =>
    `${hasSeveralTabs ? `${sheet} ` : ""}${row}`;
  const place = { heading: say(messages.row), cell: placeOf, className: "whitespace-nowrap" };
  const faulty = new Set(faults.map(placeOf)).size;
  return (
    <>
      <Announcement tone={faulty > 0 ? "fault" : "done"} occasion={upload.fileId}>
        <p className="font-bold">{say(messages.summary, { ready: ready.length, faulty })}</p>
        {faulty > 0 && ready.length > 0 && <p>{say(messages.advice)}</p>}
        {unusedSheets.length > 0 && <p>{say(messages.unused, { names: unusedSheets.join("、") })}</p>}
      </Announcement>
      {faulty > 0 && (
        <ListSection id="faults" title={say(messages.faults)}>
          <Table
            caption={say(messages.faultsCaption)}
            rows={faults.map((fault) => ({ ...fault, id: `${placeOf(fault)} ${fault.column}` }))}
            columns={[
              place,
              { heading: say(messages.column), className: "whitespace-nowrap", cell: ({ column }) => column },
              { heading: say(messages.cell), className: "min-w-24", cell: ({ cell }) => cell || say(messages.blank) },
              { heading: say(messages.fault), className: "min-w-48 text-fault", cell: ({ what }) => what },
            ]}
          />
        </ListSection>
      )}
      {ready.length > 0 && (
        <ListSection id="ready" title={say(messages.ready)}>
          <PostForm intent="import" hidden={upload} className="pb-4">
            <button type="submit" className="button button-primary">
              {say(messages.confirm, { count: ready.length })}
            </button>
          </PostForm>
          <Table
            caption={say(messages.readyCaption)}
            rows={ready.map((question) => ({ ...question, id: placeOf(question) }))}
            columns={[
              place,
              {
                heading: say(words.kind),
                className: "whitespace-nowrap",
                cell: ({ kind }) => say(questionKindNames[kind]),
              },
              {
                heading: say(words.stem),
                className: "min-w-64 whitespace-pre-line",
                cell: ({ stem, options }) => [stem, ...options.map(labelled)].join("\n"),
              },
              { heading: say(words.answer), className: "whitespace-nowrap", cell: answerOf },
              {
                heading: say(words.explanation),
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
