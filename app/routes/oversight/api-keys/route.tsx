import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { AddLink, NoMatch, SectionPage } from "#app/components/administration/section-page.tsx";
import { words } from "#app/components/administration/words.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { paging } from "#contract/fields.ts";
import { KEY_STATES } from "#contract/identity/api-keys/values.ts";
import { api } from "#contract/index.ts";
import { type ApiKey, keyFilters } from "#contract/oversight/administration/key-endpoints.ts";
import { KeyTable } from "./key-table.tsx";
import { keyStateNames, messages } from "./messages.ts";
import { type MadeKey, NewKeyDialog, SecretPage } from "./new-key.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.keys);

const listQuery = keyFilters.extend({ pageNum: paging.pageNum });

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<ListData<ApiKey>>> {
  const context = await guard(args);
  return json(await loadList(context, listQuery, (query) => context.services.call(api.apiKeys.list, query)));
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<MadeKey | Rejected>> {
  const context = await guard(args);
  const { services, t } = context;
  return submit<MadeKey>(context, {
    // The answer to the post itself: after a redirect the secret would have to wait in an address or a cookie.
    make: intent(api.apiKeys.create.input, async (key) => {
      const { secret } = await services.call(api.apiKeys.create, key);
      return json({ name: key.name, secret }, { headers: { "cache-control": "no-store" } });
    }),
    revoke: intent(api.apiKeys.revoke.input, async (key) => {
      await services.call(api.apiKeys.revoke, key);
      return redirectWithMessage(context, addressWith(context.url, { revoke: undefined }), t(messages.revoked));
    }),
  });
}

export default function ApiKeys(): ReactElement {
  const t = useT();
  const address = useAddress();
  const optionsOf = useOptions();
  const [search] = useSearchParams();
  const { rows, total, pageNum, ...filters } = useLoaderData<typeof loader>();
  const made = usePostResult<typeof action>();
  const list = address({ add: undefined, revoke: undefined });
  if (made && "secret" in made) return <SecretPage {...made} next={list} />;

  const states = [{ value: "", label: t(common.all) }, ...optionsOf(KEY_STATES, keyStateNames)];
  const revoking = rows.find(({ id }) => id === search.get("revoke"));
  return (
    <SectionPage section="keys" actions={<AddLink to={address({ add: 1 })}>{t(messages.add)}</AddLink>}>
      <ListSection id="keys" title={t(words.keys)}>
        <FilterForm list="keys" {...filters}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-48" />
          <Select name="state" label={t(words.state)} options={states} />
        </FilterForm>
        {rows.length > 0 ? (
          <KeyTable rows={rows} />
        ) : filters.isFiltered || total > 0 ? (
          <NoMatch />
        ) : (
          <EmptyState icon="search" title={t(messages.none)}>
            {t(messages.noneAdvice)}
          </EmptyState>
        )}
        <Paging list="keys" total={total} pageNum={pageNum} />
      </ListSection>
      {search.has("add") && <NewKeyDialog closeTo={list} />}
      {revoking && (
        <ConfirmDialog
          title={t(messages.revokeTitle)}
          intent="revoke"
          hidden={{ id: revoking.id }}
          action={t(messages.revoke)}
          closeTo={list}
        >
          <p className="font-medium">{revoking.name}</p>
          <p>{t(messages.revokeWarning)}</p>
        </ConfirmDialog>
      )}
    </SectionPage>
  );
}
