import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { usePowers } from "#app/components/administration/use-powers.ts";
import { words } from "#app/components/administration/words.ts";
import { SheetImportPage } from "#app/components/sheet-import-page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { id, optional } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { MAX_IMPORTED_USERS } from "#contract/oversight/administration/values.ts";
import { type Issued, showPasswords } from "../user-list/passwords.server.ts";
import { PasswordsPage } from "../user-list/passwords.tsx";
import { messages } from "./messages.ts";
import { type Judged, Preview } from "./preview.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const pageQuery = z.object({ fileId: optional(id), institutionId: optional(id) });

type Data = { institutions: InstitutionChoices; institutionId?: string; judged?: Judged; problem?: string };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { fileId, institutionId } = queryOf(context, pageQuery).query;
  const page = {
    institutions: institutionChoices(context, await context.services.call(api.institutions.tree, {})),
    institutionId,
  };
  if (!fileId || !institutionId) return json(page);
  try {
    return json({ ...page, judged: await judge(context, { fileId, institutionId }) });
  } catch (thrown) {
    return json({ ...page, problem: caughtProblem(thrown).problem });
  }
}

async function judge({ services, t, language }: RequestContext, sheet: Judged["sheet"]): Promise<Judged> {
  const { ready, faulty } = await services.call(api.users.previewImport, sheet);
  return {
    sheet,
    ready: ready.map((user) => ({ ...user, id: String(user.row) })),
    faulty: faulty.map((user) => ({
      ...user,
      id: String(user.row),
      faults: user.faults.map((fault) =>
        t(fault.cell ? messages.fault : messages.blankFault, { ...fault, what: wordNotice(fault.what, language) }),
      ),
    })),
  };
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Issued | Rejected>> {
  const context = await guard(args);
  const intents = {
    upload: intent(z.object({ institutionId: id }), async ({ institutionId }, files) =>
      redirect(addressWith(context.url, { fileId: await sendFile(context, files), institutionId })),
    ),
    import: intent(api.users.import.input, async (sheet) => {
      const made = await context.services.call(api.users.import, sheet);
      return made.passwords.length > 0
        ? showPasswords(context, made)
        : redirectWithMessage(context, "/userManage?state=disabled", context.t(words.awaitsSecurity));
    }),
  };
  return submit(context, intents, { files: 1, institutions: () => context.services.call(api.institutions.tree, {}) });
}

export default function ImportUsers(): ReactElement {
  const t = useT();
  const { institutions, institutionId, judged, problem } = useLoaderData<typeof loader>();
  const powers = usePowers();
  const issued = usePostResult<typeof action>();
  if (issued && "passwords" in issued) return <PasswordsPage {...issued} next="/userManage" />;

  return (
    <SheetImportPage
      title={t(messages.title)}
      lead={t(powers.includes("security") ? messages.lead : words.awaitsSecurity)}
      back={{ to: "/userManage", label: t(words.back) }}
      template={{ href: "/templates/users.xlsx", download: t(messages.templateName) }}
      sheet={{ label: t(messages.file), hint: t(messages.fileHint, { most: MAX_IMPORTED_USERS }) }}
      problem={problem}
      preview={judged && <Preview {...judged} />}
    >
      <InstitutionField
        name="institutionId"
        label={t(words.institution)}
        hint={t(messages.institutionHint)}
        choices={institutions}
        defaultValue={institutionId}
      />
    </SheetImportPage>
  );
}
