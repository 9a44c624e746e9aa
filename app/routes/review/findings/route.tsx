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
import { subjectOf } from "#app/request/query.server.ts";
import { isPending } from "#contract/common/findings.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import type { Endpoint } from "#contract/endpoint.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type Notice, wordNotice } from "#contract/notices.ts";
import { mendingLink } from "#contract/review/mending/values.ts";
import { AnalysisProblems, AnalysisProgress } from "./analysis-state.tsx";
import { findingIntents } from "./decisions.server.ts";
import { loadOffer, loadReading } from "./deep-analysis.server.ts";
import { messages } from "./messages.ts";
import { outcomes } from "./outcomes.server.ts";
import { Panes } from "./panes.tsx";
import { detailQueryOf } from "./query.server.ts";
import { OpenDialog, ReadingState } from "./rare-parts.tsx";
import { DeepAnalysisLink, RecordLine } from "./record-line.tsx";
import { loadSource } from "./source.server.ts";
import { canChange, hasResult, type View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.detail);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  const { services, language } = context;
  const id = subjectOf(context);
  const { part, dialog, show, finding, showsText } = detailQueryOf(context);
  // Asked first: if it ends meanwhile, the page shows it under way and catches up, and never as done without its findings.
  const reading = await loadReading(context, id);
  const { outline: _outline, ...record } = await services.call(api.documents.record, { id });
  if (part > Math.max(1, record.parts.length)) throw redirect(addressWith(context.url, { part: undefined }));
  const { kind } = record;
  const word = (what: Notice): string => wordNotice(what, language);
  return json({
    record: { ...record, problems: record.problems.map(word), frozen: record.frozen && word(record.frozen) },
    source: await loadSource(context, record),
    part,
    showsText,
    page: await services.call(api.findings.page, { id, show, finding, part: showsText ? part : undefined }),
    standards:
      (dialog === "add" || dialog === "edit") && kind ? await services.call(api.documents.standards, { kind }) : [],
    mayIssueOrders: holdsAny(context.profile.roles, SUPERVISORS) && context.profile.menu.includes("/workOrder"),
    isDrafter: record.canEdit && !holdsAny(context.profile.roles, SUPERVISORS),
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
    ...findingIntents(context),
    correct: intent(api.documents.correct.input.extend({ overwrite: ticked }), async (correction) => {
      await services.call(api.documents.correct, correction);
      return redirectWithMessage(context, addressWith(url, closed), t(outcomes.corrected));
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
  const { record, reading } = view;
  const [search] = useSearchParams();
  const dialog = search.get("dialog");
  const isShown = hasResult(record);
  const mends = view.isDrafter && record.counts.suspected + record.counts.confirmed > 0;
  const actions = (
    <>
      {view.hasModel && canChange(record) && record.status !== "failed" && <DeepAnalysisLink reading={reading} />}
      <Link to={`/review?id=${record.id}`} className={mends ? "button" : "button button-primary"}>
        <Icon name="letter" />
        {t(messages.letter)}
      </Link>
      {mends && (
        <Link to={mendingLink(record.id)} className="button button-primary">
          {t(messages.mend)}
        </Link>
      )}
    </>
  );
  return (
    <DocumentPage record={record} screen="detail" lead={<RecordLine {...view} />} actions={isShown && actions}>
      {isPending(record.status) ? (
        <AnalysisProgress record={record} />
      ) : (
        <AnalysisProblems record={record} reading={reading} />
      )}
      {isShown && reading && <ReadingState record={record} reading={reading} />}
      {isShown && <Panes {...view} />}
      {dialog && <OpenDialog dialog={dialog} view={view} />}
    </DocumentPage>
  );
}
