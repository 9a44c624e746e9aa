import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { words } from "#app/components/administration/words.ts";
import { Callout } from "#app/components/callout.tsx";
import { Page } from "#app/components/page.tsx";
import { useHasScreen } from "#app/components/use-menu.ts";
import { titled, useT } from "#app/components/words.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import type { Intent } from "#app/forms/submit.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { MENU } from "#contract/common/menu.ts";
import { powerNames } from "#contract/common/powers.ts";
import type { Wording } from "#contract/common/wording.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { recordLink } from "#contract/knowledge/learning/values.ts";
import type { UserDetail } from "#contract/oversight/administration/user-endpoints.ts";
import { userLink } from "#contract/oversight/administration/values.ts";
import { type Issued, resetIntent } from "../user-list/passwords.server.ts";
import { PasswordsPage } from "../user-list/passwords.tsx";
import { Account, AccountDialog } from "./account.tsx";
import { messages } from "./messages.ts";
import { UserForm } from "./user-form.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const { users } = api;

const regionLines = z.string().transform((text) => text.split(/[\n;；]/).filter((region) => region.trim()));
const userForm = users.update.input.extend({
  ...users.setQuota.input.shape,
  overwrite: ticked,
  regions: regionLines.pipe(users.setRegions.input.shape.regions),
  shownRegions: regionLines,
  shownQuota: z.string(),
});
/** A system administrator's part of the form, and a security administrator's. */
const DETAILS = { displayName: true, department: true, quota: true, quotaExpiresOn: true, shownQuota: true } as const;
const detailsForm = userForm.pick({ ...DETAILS, id: true, version: true, overwrite: true });
const rightsForm = userForm.omit(DETAILS);
type Details = z.output<typeof detailsForm>;
type Rights = z.output<typeof rightsForm>;

export async function loader(
  args: LoaderFunctionArgs,
): Promise<TypedResponse<{ user: UserDetail; departments: string[] }>> {
  const context = await guard(args);
  const user = await context.services.call(users.get, { id: subjectOf(context) });
  const departments = await context.services.call(api.institutions.listDepartments, {
    institutionId: user.institutionId,
  });
  return json({ user, departments: departments.map(({ name }) => name) });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Issued | Rejected>> {
  const context = await guard(args);
  const { services, t } = context;
  const page = userLink(subjectOf(context));

  function saying<Input>(
    form: z.ZodType<Input>,
    call: (input: Input) => Promise<void>,
    outcome: Wording,
    to = page,
  ): Intent<never> {
    return intent(form, async (input) => {
      await call(input);
      return redirectWithMessage(context, to, t(outcome));
    });
  }

  /** An untouched quota is left alone, or analyses that were used meanwhile would be given back. */
  async function saveQuota({ id, quota, quotaExpiresOn, shownQuota }: Details): Promise<void> {
    if (`${quota} ${quotaExpiresOn ?? ""}` !== shownQuota)
      await services.call(users.setQuota, { id, quota, quotaExpiresOn });
  }

  async function saveRegions({ id, regions, shownRegions }: Rights): Promise<void> {
    if (String(regions) !== String(shownRegions)) await services.call(users.setRegions, { id, regions });
  }

  async function saveUser(form: Details & Rights): Promise<void> {
    await saveRegions(form);
    await saveQuota(form);
    // This comes last because it raises the version, which a form that is then rejected would not know.
    await services.call(users.update, form);
  }

  async function saveDetails(form: Details): Promise<void> {
    await saveQuota(form);
    const { phone, roles, filePermission, hiddenMenus } = await services.call(users.get, { id: form.id });
    const hidden = MENU.map(({ path }) => path).filter((path) => hiddenMenus.includes(path));
    await services.call(users.update, { ...form, phone, roles, filePermission, hiddenMenus: hidden });
  }

  async function saveRights(form: Rights): Promise<void> {
    await saveRegions(form);
    const { displayName, department } = await services.call(users.get, { id: form.id });
    await services.call(users.update, { ...form, displayName, department });
  }

  return submit(context, {
    update: saying(userForm, saveUser, words.saved),
    details: saying(detailsForm, saveDetails, words.saved),
    rights: saying(rightsForm, saveRights, words.saved),
    unlock: saying(users.unlock.input, (user) => services.call(users.unlock, user), messages.unlocked),
    enable: saying(users.enable.input, (user) => services.call(users.enable, user), messages.enabled),
    disable: saying(users.disable.input, (user) => services.call(users.disable, user), messages.disabled),
    handOver: saying(users.handOver.input, (pair) => services.call(users.handOver, pair), messages.handedOver),
    remove: saying(users.remove.input, (user) => services.call(users.remove, user), messages.removed, "/userManage"),
    clearApp: saying(
      users.clearAuthenticator.input,
      (user) => services.call(users.clearAuthenticator, user),
      messages.appCleared,
    ),
    link: saying(users.linkOidc.input, (link) => services.call(users.linkOidc, link), words.saved),
    reset: resetIntent(context),
  });
}

export default function UserDetails(): ReactElement {
  const t = useT();
  const { user, departments } = useLoaderData<typeof loader>();
  const hasLearning = useHasScreen("/exam");
  const issued = usePostResult<typeof action>();
  if (issued && "passwords" in issued) return <PasswordsPage {...issued} next={userLink(user.id)} />;
  return (
    <Page
      title={user.displayName}
      lead={`${user.userName} · ${user.institutionName}`}
      back={{ to: "/userManage", label: t(words.back) }}
      actions={
        hasLearning &&
        !user.power && (
          <Link to={recordLink(user.id)} className="button">
            {t(messages.learningRecord)}
          </Link>
        )
      }
    >
      <div className="-mt-4 grid gap-x-4 xl:grid-cols-3">
        <div className="min-w-0 xl:col-span-2">
          {user.power ? (
            <Callout tone="note" className="mt-4">
              {t(messages.appointed, { power: t(powerNames[user.power]) })}
            </Callout>
          ) : (
            <UserForm user={user} departments={departments} />
          )}
        </div>
        <div className="min-w-0">
          <Account user={user} />
        </div>
      </div>
      <AccountDialog user={user} />
    </Page>
  );
}
