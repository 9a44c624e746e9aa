import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { Icon } from "#app/components/icon.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { holdsAny, SUPERVISORS } from "#contract/values/people.ts";
import { isPending } from "#contract/values/review.ts";
import { AddFindingDialog } from "./add-finding-dialog.tsx";
import { AnalysisProblems, AnalysisProgress } from "./analysis-state.tsx";
import { CorrectDialog } from "./correct-dialog.tsx";
import { messages } from "./messages.ts";
import { Panes } from "./panes.tsx";
import { detailQuery } from "./query.server.ts";
import { RecordLine } from "./record-line.tsx";
import { findingAnchor, type View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.detail);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const visit = await guard(args);
  const { services, language } = visit;
  const id = subjectOf(visit);
  const { part, dialog } = queryOf(visit, detailQuery).query;
  const record = await services.call(api.documents.record, { id });
  if (part > Math.max(1, record.parts.length)) throw redirect(addressWith(visit.url, { part: undefined }));
  const { kind } = record;
  return json({
    record: { ...record, problems: record.problems.map((problem) => wordNotice(problem, language)) },
    part,
    findings: await services.call(api.documents.findings, { id, part }),
    standards: dialog === "add" && kind ? await services.call(api.documents.standards, { kind }) : [],
    mayIssueOrders: holdsAny(visit.profile.roles, SUPERVISORS) && visit.profile.menu.includes("/workOrder"),
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { services, url, say } = visit;
  const closed = { dialog: undefined };
  return submit(visit, {
    decide: intent(api.documents.decide.input, async (verdict) => {
      await services.call(api.documents.decide, verdict);
      // Under a filter, the finding has just left the list.
      return redirect(
        addressWith(url, closed, url.searchParams.has("show") ? "findings" : findingAnchor(verdict.findingId)),
      );
    }),
    add: intent(api.documents.addFinding.input, async (finding) => {
      const { findingId, part } = await services.call(api.documents.addFinding, finding);
      return redirect(
        addressWith(url, { ...closed, show: undefined, part: part > 1 ? part : undefined }, findingAnchor(findingId)),
      );
    }),
    correct: intent(api.documents.correct.input.extend({ overwrite: ticked }), async (correction) => {
      await services.call(api.documents.correct, correction);
      return redirectSaying(visit, addressWith(url, closed), say(messages.corrected));
    }),
    analyseAgain: intent(api.files.analyseAgain.input, async (document) => {
      await services.call(api.files.analyseAgain, document);
      return redirect(addressWith(url, closed));
    }),
  });
}

export default function Detail(): ReactElement {
  const say = useSay();
  const view = useLoaderData<View>();
  const { record } = view;
  const [search] = useSearchParams();
  const dialog = search.get("dialog");
  const hasResult = record.parts.length > 0 && !isPending(record.status);
  const toLetter = (
    <Link to={`/review?id=${record.id}`} className="button button-primary">
      <Icon name="letter" />
      {say(messages.letter)}
    </Link>
  );
  return (
    <DocumentPage record={record} screen="detail" lead={<RecordLine {...view} />} actions={hasResult && toLetter}>
      {isPending(record.status) ? <AnalysisProgress record={record} /> : <AnalysisProblems record={record} />}
      {hasResult && <Panes {...view} />}
      {dialog === "add" && record.canDecide && hasResult && (
        <AddFindingDialog documentId={record.id} standards={view.standards} />
      )}
      {dialog === "correct" && record.canEdit && <CorrectDialog record={record} />}
    </DocumentPage>
  );
}
