import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { newPassword } from "#contract/credentials.ts";
import { newUser } from "#contract/endpoints/users.ts";
import { optional } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { userLink } from "#contract/values/administration.ts";
import { FIRST_QUOTA } from "#contract/values/people.ts";
import { DepartmentField, QuotaFields, RightsFields } from "../_main.userManage/fields.tsx";
import { loadInstitutionOptions } from "../_main.userManage/institution-options.server.ts";
import { type Issued, showPasswords } from "../_main.userManage/passwords.server.ts";
import { PasswordsPage } from "../_main.userManage/passwords.tsx";
import { words } from "../_main.userManage/words.ts";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const pageQuery = api.institutions.listDepartments.input;
const userForm = newUser.extend({ password: optional(newPassword) });

type Data = { institutions: Option[]; institutionId?: string; departments: string[] };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query } = queryOf(visit, pageQuery);
  const departments = await visit.services.call(api.institutions.listDepartments, query);
  return json({
    ...query,
    institutions: await loadInstitutionOptions(visit),
    departments: departments.map(({ name }) => name),
  });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Issued | Rejected>> {
  const visit = await guard(args);
  const { services, say } = visit;
  return submit(visit, {
    create: intent(userForm, async ({ password: typed, ...fields }) => {
      const password = typed && encryptPassword(typed, await services.call(api.signIn.cipherKey, {}));
      const created = await services.call(api.users.create, { ...fields, password });
      return password
        ? redirectSaying(visit, userLink(created.id), say(messages.created))
        : showPasswords(visit, created);
    }),
  });
}

export default function NewUser(): ReactElement {
  const say = useSay();
  const { institutions, institutionId, departments } = useLoaderData<typeof loader>();
  const issued = usePostResult<typeof action>();
  if (issued && "passwords" in issued)
    return <PasswordsPage {...issued} next={userLink(issued.passwords[0]?.id ?? "")} />;
  return (
    <Page title={say(messages.title)} back={{ to: "/userManage", label: say(words.back) }}>
      <PostForm intent="create" className="card max-w-3xl space-y-4 p-5">
        <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
          <TextField name="displayName" label={say(words.name)} autoComplete="off" />
          <TextField
            name="phone"
            type="tel"
            label={say(words.phone)}
            hint={say(words.phoneHint)}
            isOptional
            autoComplete="off"
          />
          <TextField name="userName" label={say(words.userName)} hint={say(messages.userNameHint)} autoComplete="off" />
          <TextField
            name="password"
            type="password"
            label={say(messages.password)}
            hint={say(messages.passwordHint)}
            isOptional
            autoComplete="new-password"
          />
          <Select
            name="institutionId"
            label={say(words.institution)}
            options={institutions}
            defaultValue={institutionId}
          />
          <DepartmentField known={departments} />
          <QuotaFields quota={FIRST_QUOTA} quotaExpiresOn={null} />
        </div>
        <RightsFields />
        <button type="submit" className="button button-primary">
          {say(messages.create)}
        </button>
      </PostForm>
    </Page>
  );
}
