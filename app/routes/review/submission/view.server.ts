import type { RequestContext } from "#app/request/context.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { Deadline } from "#contract/common/working-days/endpoints.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";
import type { CaseFile } from "#contract/review/submissions/endpoints.ts";
import { WORKING_DAYS_TO_MEND } from "#contract/review/submissions/values.ts";
import type { WordedStep } from "./history-card.tsx";

export type ShownCase = Omit<CaseFile, "history"> & { history: WordedStep[] };

export type View = Omit<OutputOf<typeof api.submissions.ofDocument>, "submissions" | "cases"> & {
  record: DocumentRecord;
  cases: ShownCase[];
  /** Whether this version could still be submitted, as far as the earlier submissions go. */
  isUnsent: boolean;
  /** The newest version, if this is not it. */
  newer: { id: string; revision: number } | null;
  isCheckedThrough: boolean;
  /** The institution signs off in three steps, and so concludes only by letter. */
  hasPath: boolean;
  /** The 采纳情况 table that was made in mending goes with it. */
  hasTable: boolean;
  replyBy: Deadline;
  today: string;
};

export async function loadView({ services, language }: RequestContext, id: string): Promise<View> {
  const record = await services.call(api.documents.record, { id });
  const { isCheckedThrough } = await services.call(api.particulars.get, { documentId: id });
  const { submissions, cases, ...rest } = await services.call(api.submissions.ofDocument, { documentId: id });
  const newest = record.isSuperseded ? (await services.call(api.documents.versions, { id })).at(-1) : undefined;
  return {
    ...rest,
    record,
    cases: cases.map((each) => ({
      ...each,
      history: each.history.map((step) => ({ ...step, what: wordNotice(step.what, language) })),
    })),
    isUnsent:
      submissions.every(({ status }) => status === "returned" || status === "withdrawn") &&
      cases.every(({ current }) => current.status === "withdrawn" || current.revision <= record.revision),
    newer: newest ? { id: newest.id, revision: newest.revision } : null,
    isCheckedThrough,
    hasPath: rest.basis !== null && (await services.call(api.signOff.get, { documentId: id })).handlers !== null,
    hasTable: record.canEdit && rest.earlier !== null && (await services.call(api.mending.hasTable, { id })),
    replyBy: await services.call(api.workingDays.fromToday, { count: WORKING_DAYS_TO_MEND }),
    today: dayOf(new Date()),
  };
}
