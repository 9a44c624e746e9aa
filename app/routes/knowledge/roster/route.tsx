import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { InstitutionChoices } from "#app/forms/institution-field.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { paging, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { Offering } from "#contract/knowledge/learning/endpoints.ts";
import { type Assignment, rosterFilters } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { words } from "../learning/words.ts";
import { AssignDialog, Assignments } from "./assignments.tsx";
import { messages } from "./messages.ts";
import { People, type Roster } from "./people.tsx";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.assign);

type Data = {
  offering: Offering;
  assignments: Assignment[];
  /** For an administrator. An expert assigns, but does not see people's results. */
  roster: Roster | null;
  /** For the dialog that assigns it, while that is open. */
  institutions: InstitutionChoices | null;
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const id = subjectOf(context);
  return json({
    ...(await context.services.call(api.teaching.assignments, { id })),
    roster: context.profile.roles.includes("administrator") ? await loadRoster(context, id) : null,
    institutions: context.url.searchParams.has("assign")
      ? institutionChoices(context, await context.services.call(api.teaching.institutions, {}))
      : null,
  });
}

async function loadRoster(context: RequestContext, id: string): Promise<Roster> {
  const { query, errors } = queryOf(context, rosterFilters.extend({ pageNum: paging.pageNum }));
  const page = await context.services.call(api.teaching.roster, { ...query, id });
  return {
    ...page,
    show: query.show,
    pageNum: query.pageNum,
    errors,
    isFiltered: Boolean(query.keyword || query.among),
  };
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const here = addressWith(context.url, { assign: undefined });
  const intents = {
    assign: intent(api.teaching.assign.input.extend({ includesBeneath: ticked }), async (assignment) => {
      const outcome = await context.services.call(api.teaching.assign, assignment);
      return redirectWithMessage(context, here, context.t(messages.assigned, outcome));
    }),
    unassign: callIntent(context, api.teaching.unassign, messages.unassigned, here),
  };
  return submit(context, intents, { institutions: () => context.services.call(api.teaching.institutions, {}) });
}

export default function FollowUp(): ReactElement {
  const t = useT();
  const address = useAddress();
  const { offering, assignments, roster, institutions } = useLoaderData<typeof loader>();
  const assign = offering.isPublished && (
    <Link to={address({ assign: "" })} preventScrollReset className="button button-primary">
      <Icon name="plus" />
      {t(messages.assign)}
    </Link>
  );
  return (
    <Page
      title={offering.title}
      lead={t(words.assign)}
      back={{ to: "/exam/manage", label: t(words.manage) }}
      actions={assign}
    >
      {!offering.isPublished && <Callout tone="note">{t(messages.unpublished)}</Callout>}
      <Assignments rows={assignments} />
      {roster && <People offering={offering} roster={roster} />}
      {institutions && (
        <AssignDialog id={offering.id} institutions={institutions} closeTo={address({ assign: undefined })} />
      )}
    </Page>
  );
}
