import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { AddLink, NoMatch, SectionPage } from "#app/components/administration/section-page.tsx";
import { words } from "#app/components/administration/words.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type Invitation, invitationFilters } from "#contract/oversight/administration/invitation-endpoints.ts";
import { INVITATION_DAYS, INVITATION_STATES } from "#contract/oversight/administration/values.ts";
import { DepartmentField, RightsFields } from "../user-list/fields.tsx";
import { InvitationTable } from "./invitation-table.tsx";
import { invitationStateNames, messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.invitations);

const listQuery = invitationFilters.extend({ pageNum: paging.pageNum });

type Data = ListData<Invitation> & { institutions: InstitutionChoices };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const list = await loadList(context, listQuery, (query) => context.services.call(api.invitations.list, query));
  return json({
    ...list,
    institutions: institutionChoices(context, await context.services.call(api.institutions.tree, {})),
  });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const { services, t } = context;
  const list = addressWith(context.url, { invite: undefined });
  const intents = {
    invite: intent(api.invitations.send.input, async (offer) => {
      await services.call(api.invitations.send, offer);
      return redirectWithMessage(context, list, t(messages.sent, { days: INVITATION_DAYS }));
    }),
    withdraw: intent(api.invitations.withdraw.input, async (invitation) => {
      await services.call(api.invitations.withdraw, invitation);
      return redirectWithMessage(context, list, t(messages.withdrawn));
    }),
  };
  return submit(context, intents, { institutions: () => context.services.call(api.institutions.tree, {}) });
}

export default function Invitations(): ReactElement {
  const t = useT();
  const address = useAddress();
  const optionsOf = useOptions();
  const [search] = useSearchParams();
  const { rows, total, pageNum, institutions, ...filters } = useLoaderData<typeof loader>();
  const states = [{ value: "", label: t(common.all) }, ...optionsOf(INVITATION_STATES, invitationStateNames)];
  const closeTo = address({ invite: undefined });
  return (
    <SectionPage section="invitations" actions={<AddLink to={address({ invite: 1 })}>{t(messages.invite)}</AddLink>}>
      <ListSection id="invitations" title={t(words.invitations)}>
        <FilterForm list="invitations" {...filters}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-48" />
          <Select name="state" label={t(words.state)} options={states} />
        </FilterForm>
        {rows.length > 0 ? (
          <InvitationTable rows={rows} />
        ) : filters.isFiltered || total > 0 ? (
          <NoMatch />
        ) : (
          <EmptyState icon="letter" title={t(messages.none)}>
            {t(messages.noneAdvice)}
          </EmptyState>
        )}
        <Paging list="invitations" total={total} pageNum={pageNum} />
      </ListSection>
      {search.has("invite") && (
        <Dialog title={t(messages.invite)} closeTo={closeTo} isWide>
          <PostForm intent="invite" className="space-y-4">
            <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
              <TextField
                name="phone"
                type="tel"
                label={t(words.phone)}
                hint={t(messages.phoneHint)}
                autoComplete="off"
                autoFocus
              />
              <TextField name="displayName" label={t(words.name)} autoComplete="off" />
              <InstitutionField name="institutionId" label={t(words.institution)} choices={institutions} />
              <DepartmentField />
            </div>
            <RightsFields />
            <DialogActions action={t(messages.send)} closeTo={closeTo} />
          </PostForm>
        </Dialog>
      )}
    </SectionPage>
  );
}
