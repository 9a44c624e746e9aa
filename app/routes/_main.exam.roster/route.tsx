import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { Option } from "#app/forms/field.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import type { Offering } from "#contract/endpoints/learning.ts";
import { type Assignment, rosterFilters } from "#contract/endpoints/teaching.ts";
import { paging, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { loadAudiences } from "../_main.exam/institutions.server.ts";
import { words } from "../_main.exam/words.ts";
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
  institutions: Option[] | null;
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const id = subjectOf(visit);
  return json({
    ...(await visit.services.call(api.teaching.assignments, { id })),
    roster: visit.profile.roles.includes("administrator") ? await loadRoster(visit, id) : null,
    institutions: visit.url.searchParams.has("assign") ? await loadAudiences(visit) : null,
  });
}

async function loadRoster(visit: Visit, id: string): Promise<Roster> {
  const { query, errors } = queryOf(visit, rosterFilters.extend({ pageNum: paging.pageNum }));
  const page = await visit.services.call(api.teaching.roster, { ...query, id });
  return {
    ...page,
    show: query.show,
    pageNum: query.pageNum,
    errors,
    isFiltered: Boolean(query.keyword || query.among),
  };
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const here = addressWith(visit.url, { assign: undefined });
  return submit(visit, {
    assign: intent(api.teaching.assign.input.extend({ includesBeneath: ticked }), async (assignment) => {
      const outcome = await visit.services.call(api.teaching.assign, assignment);
      return redirectSaying(visit, here, visit.say(messages.assigned, outcome));
    }),
    unassign: callIntent(visit, api.teaching.unassign, messages.unassigned, here),
  });
}

export default function FollowUp(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { offering, assignments, roster, institutions } = useLoaderData<typeof loader>();
  const assign = offering.isPublished && (
    <Link to={address({ assign: "" })} preventScrollReset className="button button-primary">
      <Icon name="plus" />
      {say(messages.assign)}
    </Link>
  );
  return (
    <Page
      title={offering.title}
      lead={say(words.assign)}
      back={{ to: "/exam/manage", label: say(words.manage) }}
      actions={assign}
    >
      {!offering.isPublished && <Callout tone="note">{say(messages.unpublished)}</Callout>}
      <Assignments rows={assignments} />
      {roster && <People offering={offering} roster={roster} />}
      {institutions && (
        <AssignDialog id={offering.id} institutions={institutions} closeTo={address({ assign: undefined })} />
      )}
    </Page>
  );
}
