import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { Icon } from "#app/components/icon.tsx";
import { titled, useT } from "#app/components/words.ts";
import { type Intent, intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { isPending } from "#contract/common/findings.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import type { Endpoint } from "#contract/endpoint.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type Notice, wordNotice } from "#contract/notices.ts";
import { AddFindingDialog } from "./add-finding-dialog.tsx";
import { AnalysisProblems, AnalysisProgress } from "./analysis-state.tsx";
import { CorrectDialog } from "./correct-dialog.tsx";
import { loadOffer, loadReading } from "./deep-analysis.server.ts";
import { DeepAnalysisDialog, DeepAnalysisLink, DeepAnalysisState } from "./deep-analysis.tsx";
import { messages } from "./messages.ts";
import { Panes } from "./panes.tsx";
import { detailQuery } from "./query.server.ts";
import { RecordLine } from "./record-line.tsx";
import { findingAnchor, type View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.detail);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  const { services, language } = context;
  const id = subjectOf(context);
  const { part, dialog } = queryOf(context, detailQuery).query;
  // Asked first: if it ends meanwhile, the page shows it under way and catches up, and never as done without its findings.
  const reading = await loadReading(context, id);
  const record = await services.call(api.documents.record, { id });
  if (part > Math.max(1, record.parts.length)) throw redirect(addressWith(context.url, { part: undefined }));
  const { kind } = record;
  const word = (what: Notice): string => wordNotice(what, language);
  return json({
    record: { ...record, problems: record.problems.map(word), frozen: record.frozen && word(record.frozen) },
    part,
    findings: await services.call(api.documents.findings, { id, part }),
    standards: dialog === "add" && kind ? await services.call(api.documents.standards, { kind }) : [],
    mayIssueOrders: holdsAny(context.profile.roles, SUPERVISORS) && context.profile.menu.includes("/workOrder"),
    hasModel: context.profile.model !== null,
    reading,
    offer: dialog === "deep" ? await loadOffer(context) : null,
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, url, t } = context;
  const closed = { dialog: undefined };
  const onDocument = (
    endpoint: Endpoint<"json"> & Pick<typeof api.files.analyseAgain, "input">,
    anchor?: string,
  ): Intent<never> =>
    intent(endpoint.input, async (document) => {
      await services.call(endpoint, document);
      return redirect(addressWith(url, closed, anchor));
    });
  return submit(context, {
    decide: intent(api.documents.decide.input, async (verdict) => {
      await services.call(api.documents.decide, verdict);
      // Under a filter, the finding has just left the list.
      return redirect(
        addressWith(url, closed, url.searchParams.has("show") ? "findings" : findingAnchor(verdict.findingId)),
      );
    }),
    object: intent(api.documents.object.input, async (objection) => {
      await services.call(api.documents.object, objection);
      return redirect(addressWith(url, closed, findingAnchor(objection.findingId)));
    }),
    restore: intent(api.documents.restore.input, async (finding) => {
      await services.call(api.documents.restore, finding);
      return redirect(addressWith(url, closed, findingAnchor(finding.findingId)));
    }),
    rejectSetAside: onDocument(api.documents.rejectSetAside, "findings"),
    add: intent(api.documents.addFinding.input, async (finding) => {
      const { findingId, part } = await services.call(api.documents.addFinding, finding);
      return redirect(
        addressWith(url, { ...closed, show: undefined, part: part > 1 ? part : undefined }, findingAnchor(findingId)),
      );
    }),
    correct: intent(api.documents.correct.input.extend({ overwrite: ticked }), async (correction) => {
      await services.call(api.documents.correct, correction);
      return redirectWithMessage(context, addressWith(url, closed), t(messages.corrected));
    }),
    analyseAgain: onDocument(api.files.analyseAgain),
    askDeep: onDocument(api.deepAnalysis.ask, "reading"),
    cancelDeep: onDocument(api.deepAnalysis.cancel, "reading"),
    setDeepAside: onDocument(api.deepAnalysis.setAside, "reading"),
  });
}

export default function Detail(): ReactElement {
  const t = useT();
  const view = useLoaderData<View>();
  const { record, reading, offer } = view;
  const [search] = useSearchParams();
  const dialog = search.get("dialog");
  const hasResult = record.parts.length > 0 && !isPending(record.status);
  const canChange = record.canDecide && !record.frozen;
  const actions = (
    <>
      {view.hasModel && canChange && record.status !== "failed" && <DeepAnalysisLink reading={reading} />}
      <Link to={`/review?id=${record.id}`} className="button button-primary">
        <Icon name="letter" />
        {t(messages.letter)}
      </Link>
    </>
  );
  return (
    <DocumentPage record={record} screen="detail" lead={<RecordLine {...view} />} actions={hasResult && actions}>
      {isPending(record.status) ? (
        <AnalysisProgress record={record} />
      ) : (
        <AnalysisProblems record={record} reading={reading} />
      )}
      {hasResult && reading && <DeepAnalysisState record={record} reading={reading} />}
      {hasResult && <Panes {...view} />}
      {dialog === "add" && canChange && hasResult && (
        <AddFindingDialog documentId={record.id} standards={view.standards} />
      )}
      {offer && canChange && <DeepAnalysisDialog documentId={record.id} offer={offer} />}
      {dialog === "correct" && record.canEdit && <CorrectDialog record={record} />}
    </DocumentPage>
  );
}
