import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import type { Profile } from "#app/auth/profile.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { MOST_TEXT_MEGABYTES } from "#app/forms/receive.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { submit } from "#app/forms/submit.server.ts";
import { UploadOutcome, type UploadReport } from "#app/forms/upload-outcome.tsx";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { documentFilters } from "#contract/endpoints/files.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { MAX_FILES_PER_UPLOAD } from "#contract/values/limits.ts";
import { isPending } from "#contract/values/review.ts";
import { DocumentFilters } from "./document-filters.tsx";
import { DocumentTable, type Row } from "./document-table.tsx";
import { intakeIntents } from "./intake.server.ts";
import { messages } from "./messages.ts";
import { NewReview } from "./new-review.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const listQuery = documentFilters.extend({ pageNum: paging.pageNum, scope: z.enum(["own", "visible"]).default("own") });

type Data = {
  rows: Row[];
  total: number;
  pageNum: number;
  errors: Record<string, string>;
  isFiltered: boolean;
  model: Profile["model"];
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query, errors } = queryOf(visit, listQuery);
  const { scope, pageNum, ...filters } = query;
  const list = scope === "own" ? api.files.listOwn : api.files.listVisible;
  const { records, total } = await visit.services.call(list, { ...filters, pageNum });
  const rows = records.map((row) => ({
    ...row,
    problems: row.problems.map((problem) => wordNotice(problem, visit.language)),
  }));
  return json({
    rows,
    total,
    pageNum,
    errors,
    isFiltered: Object.values(filters).some(Boolean),
    model: visit.profile.model,
  });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<UploadReport | Rejected>> {
  const visit = await guard(args);
  const list = addressWith(visit.url, { remove: undefined });
  return submit(
    visit,
    {
      ...intakeIntents(visit),
      analyseAgain: callIntent(visit, api.files.analyseAgain, messages.requeued, list),
      remove: callIntent(visit, api.files.remove, messages.removed, list),
    },
    { files: MAX_FILES_PER_UPLOAD, textMegabytes: MOST_TEXT_MEGABYTES },
  );
}

export default function QuickReview(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const [search] = useSearchParams();
  const { rows, total, pageNum, errors, isFiltered, model } = useLoaderData<typeof loader>();
  const pending = rows.filter(({ status }) => isPending(status)).map(({ id }) => id);
  const toRemove = rows.find(({ id }) => id === search.get("remove"));
  const isNarrowed = isFiltered || total > 0;
  return (
    <Page title={say(messages.title)}>
      <UploadOutcome place="quick review" />
      <NewReview uploads={String(total)} model={model} />
      <ListSection
        id="documents"
        title={say(messages.documents)}
        tools={pending.length > 0 && <LiveProgress ids={pending} />}
      >
        <DocumentFilters errors={errors} isFiltered={isFiltered} />
        {rows.length > 0 ? (
          <DocumentTable rows={rows} />
        ) : (
          <EmptyState title={say(isNarrowed ? messages.noMatch : messages.noneYet)}>
            {say(isNarrowed ? messages.noMatchAdvice : messages.noneYetAdvice)}
          </EmptyState>
        )}
        <Paging list="documents" total={total} pageNum={pageNum} />
      </ListSection>
      {toRemove && (
        <ConfirmDialog
          title={say(messages.removeTitle)}
          intent="remove"
          hidden={{ id: toRemove.id }}
          action={say(messages.remove)}
          closeTo={address({ remove: undefined })}
        >
          <p className="font-medium">{toRemove.title}</p>
          <p>{say(messages.removeWarning)}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
