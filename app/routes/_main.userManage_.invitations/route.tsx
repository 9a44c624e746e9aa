import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useSay } from "#app/components/words.ts";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { type Invitation, invitationFilters } from "#contract/endpoints/invitations.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { INVITATION_DAYS, INVITATION_STATES } from "#contract/values/administration.ts";
import { DepartmentField, RightsFields } from "../_main.userManage/fields.tsx";
import { loadInstitutionOptions } from "../_main.userManage/institution-options.server.ts";
import { AddLink, NoMatch, SectionPage } from "../_main.userManage/section-page.tsx";
import { words } from "../_main.userManage/words.ts";
import { InvitationTable } from "./invitation-table.tsx";
import { invitationStateNames, messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.invitations);

const listQuery = invitationFilters.extend({ pageNum: paging.pageNum });

type Data = {
  rows: Invitation[];
  total: number;
  pageNum: number;
  institutions: Option[];
  filters: { errors: Record<string, string>; isFiltered: boolean };
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query, errors } = queryOf(visit, listQuery);
  const { records: rows, total } = await visit.services.call(api.invitations.list, query);
  const filters = { errors, isFiltered: Boolean(query.keyword || query.state) };
  return json({ rows, total, pageNum: query.pageNum, institutions: await loadInstitutionOptions(visit), filters });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const visit = await guard(args);
  const { services, say } = visit;
  const list = addressWith(visit.url, { invite: undefined });
  return submit(visit, {
    invite: intent(api.invitations.send.input, async (offer) => {
      await services.call(api.invitations.send, offer);
      return redirectSaying(visit, list, say(messages.sent, { days: INVITATION_DAYS }));
    }),
    withdraw: intent(api.invitations.withdraw.input, async (invitation) => {
      await services.call(api.invitations.withdraw, invitation);
      return redirectSaying(visit, list, say(messages.withdrawn));
    }),
  });
}

export default function Invitations(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const optionsOf = useOptions();
  const [search] = useSearchParams();
  const { rows, total, pageNum, institutions, filters } = useLoaderData<typeof loader>();
  const states = [{ value: "", label: say(common.all) }, ...optionsOf(INVITATION_STATES, invitationStateNames)];
  const closeTo = address({ invite: undefined });
  return (
    <SectionPage section="invitations" actions={<AddLink to={address({ invite: 1 })}>{say(messages.invite)}</AddLink>}>
      <ListSection id="invitations" title={say(words.invitations)}>
        <FilterForm list="invitations" {...filters}>
          <TextField name="keyword" type="search" label={say(messages.keyword)} className="w-48" />
          <Select name="state" label={say(words.state)} options={states} />
        </FilterForm>
        {rows.length > 0 ? (
          <InvitationTable rows={rows} />
        ) : filters.isFiltered || total > 0 ? (
          <NoMatch />
        ) : (
          <EmptyState icon="letter" title={say(messages.none)}>
            {say(messages.noneAdvice)}
          </EmptyState>
        )}
        <Paging list="invitations" total={total} pageNum={pageNum} />
      </ListSection>
      {search.has("invite") && (
        <Dialog title={say(messages.invite)} closeTo={closeTo} isWide>
          <PostForm intent="invite" className="space-y-4">
            <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
              <TextField
                name="phone"
                type="tel"
                label={say(words.phone)}
                hint={say(messages.phoneHint)}
                autoComplete="off"
                autoFocus
              />
              <TextField name="displayName" label={say(words.name)} autoComplete="off" />
              <Select name="institutionId" label={say(words.institution)} options={institutions} />
              <DepartmentField />
            </div>
            <RightsFields />
            <DialogActions action={say(messages.send)} closeTo={closeTo} />
          </PostForm>
        </Dialog>
      )}
    </SectionPage>
  );
}
