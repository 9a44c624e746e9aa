import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import type { Profile } from "#app/auth/profile.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { MOST_TEXT_MEGABYTES } from "#app/forms/receive.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { submit } from "#app/forms/submit.server.ts";
import { UploadOutcome, type UploadReport } from "#app/forms/upload-outcome.tsx";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { loadList } from "#app/request/list.server.ts";
import { MAX_FILES_PER_UPLOAD } from "#contract/common/files/limits.ts";
import { isPending } from "#contract/common/findings.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { documentFilters } from "#contract/review/documents/upload-endpoints.ts";
import { DocumentFilters } from "./document-filters.tsx";
import { DocumentTable, type Row } from "./document-table.tsx";
import { intakeIntents } from "./intake.server.ts";
import { messages } from "./messages.ts";
import { NewReview } from "./new-review.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const listQuery = documentFilters.extend({ pageNum: paging.pageNum });

type Data = ListData<Row> & { model: Profile["model"] };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const endpoint = context.url.searchParams.get("scope") === "visible" ? api.files.listVisible : api.files.listOwn;
  const list = await loadList(context, listQuery, (query) => context.services.call(endpoint, query));
  const rows = list.rows.map((row) => ({
    ...row,
    problems: row.problems.map((problem) => wordNotice(problem, context.language)),
  }));
  return json({ ...list, rows, model: context.profile.model });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<UploadReport | Rejected>> {
  const context = await guard(args);
  const list = addressWith(context.url, { remove: undefined });
  return submit(
    context,
    {
      ...intakeIntents(context),
      analyseAgain: callIntent(context, api.files.analyseAgain, messages.requeued, list),
      remove: callIntent(context, api.files.remove, messages.removed, list),
    },
    { files: MAX_FILES_PER_UPLOAD, textMegabytes: MOST_TEXT_MEGABYTES },
  );
}

export default function QuickReview(): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const { rows, total, pageNum, errors, isFiltered, model } = useLoaderData<typeof loader>();
  const pending = rows.filter(({ status }) => isPending(status)).map(({ id }) => id);
  const toRemove = rows.find(({ id }) => id === search.get("remove"));
  const isNarrowed = isFiltered || total > 0;
  return (
    <Page title={t(messages.title)}>
      <UploadOutcome place="quick review" />
      <NewReview uploads={String(total)} model={model} />
      <ListSection
        id="documents"
        title={t(messages.documents)}
        tools={pending.length > 0 && <LiveProgress ids={pending} />}
      >
        <DocumentFilters errors={errors} isFiltered={isFiltered} />
        {rows.length > 0 ? (
          <DocumentTable rows={rows} />
        ) : (
          <EmptyState title={t(isNarrowed ? messages.noMatch : messages.noneYet)}>
            {t(isNarrowed ? messages.noMatchAdvice : messages.noneYetAdvice)}
          </EmptyState>
        )}
        <Paging list="documents" total={total} pageNum={pageNum} />
      </ListSection>
      {toRemove && (
        <ConfirmDialog
          title={t(messages.removeTitle)}
          intent="remove"
          hidden={{ id: toRemove.id }}
          action={t(messages.remove)}
          closeTo={address({ remove: undefined })}
        >
          <p className="font-medium">{toRemove.title}</p>
          <p>{t(messages.removeWarning)}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
