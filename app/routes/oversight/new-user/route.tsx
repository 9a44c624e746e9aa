import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { usePowers } from "#app/components/administration/use-powers.ts";
import { words } from "#app/components/administration/words.ts";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { useSentBeforeMount } from "#app/forms/form-state.ts";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { FIRST_QUOTA } from "#contract/common/people.ts";
import { newPassword } from "#contract/credentials.ts";
import { optional } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { newUser } from "#contract/oversight/administration/user-endpoints.ts";
import { userLink } from "#contract/oversight/administration/values.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { DepartmentField, QuotaFields, RightsFields } from "../user-list/fields.tsx";
import { type Issued, showPasswords } from "../user-list/passwords.server.ts";
import { PasswordsPage } from "../user-list/passwords.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const pageQuery = api.institutions.listDepartments.input;
const userForm = newUser.extend({ password: optional(newPassword) });

type Data = { institutions: InstitutionChoices; institutionId?: string; departments: string[] };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { query } = queryOf(context, pageQuery);
  const departments = await context.services.call(api.institutions.listDepartments, query);
  return json({
    ...query,
    institutions: institutionChoices(context, await context.services.call(api.institutions.tree, {})),
    departments: departments.map(({ name }) => name),
  });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Issued | Rejected>> {
  const context = await guard(args);
  const { services, t } = context;
  const intents = {
    create: intent(userForm, async ({ password: typed, ...fields }) => {
      const password = typed && encryptPassword(typed, await services.call(api.signIn.cipherKey, {}));
      const created = await services.call(api.users.create, { ...fields, password });
      return created.passwords.length === 0
        ? redirectWithMessage(context, userLink(created.id), t(password ? messages.created : words.awaitsSecurity))
        : showPasswords(context, created);
    }),
  };
  return submit(context, intents, { institutions: () => context.services.call(api.institutions.tree, {}) });
}

export default function NewUser(): ReactElement {
  const t = useT();
  const { institutions, institutionId, departments } = useLoaderData<typeof loader>();
  const powers = usePowers();
  const issued = usePostResult<typeof action>();
  if (issued && "passwords" in issued)
    return <PasswordsPage {...issued} next={userLink(issued.passwords[0]?.id ?? "")} />;
  const institution = (
    <InstitutionField
      name="institutionId"
      label={t(words.institution)}
      choices={institutions}
      defaultValue={institutionId}
    />
  );
  return (
    <Page title={t(messages.title)} back={{ to: "/userManage", label: t(words.back) }}>
      <PostForm intent="create" className="card max-w-3xl space-y-4 p-5">
        <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
          {/* A search comes before the password, which no page can fill in again. */}
          {institutions.search && institution}
          <TextField name="displayName" label={t(words.name)} autoComplete="off" />
          <TextField
            name="phone"
            type="tel"
            label={t(words.phone)}
            hint={t(words.phoneHint)}
            isOptional
            autoComplete="off"
          />
          <TextField name="userName" label={t(words.userName)} hint={t(messages.userNameHint)} autoComplete="off" />
          {powers.includes("security") && <PasswordField />}
          {!institutions.search && institution}
          <DepartmentField known={departments} />
          <QuotaFields quota={FIRST_QUOTA} quotaExpiresOn={null} />
        </div>
        <RightsFields />
        <button type="submit" className="button button-primary">
          {t(messages.create)}
        </button>
      </PostForm>
    </Page>
  );
}

/** Without scripts, a form that comes back has lost its password, and a blank one would be generated unasked. */
function PasswordField(): ReactElement {
  const t = useT();
  const hasComeBack = useSentBeforeMount().values !== undefined;
  return (
    <TextField
      name="password"
      type="password"
      label={t(messages.password)}
      hint={(hasComeBack ? t(messages.passwordAgain) : "") + t(messages.passwordHint)}
      isOptional
      autoComplete="new-password"
    />
  );
}
