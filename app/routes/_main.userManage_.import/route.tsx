import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { SheetImportPage } from "#app/components/sheet-import-page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { type Option, Select } from "#app/forms/field.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { id, optional } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { MAX_IMPORTED_USERS } from "#contract/values/administration.ts";
import { loadInstitutionOptions } from "../_main.userManage/institution-options.server.ts";
import { type Issued, showPasswords } from "../_main.userManage/passwords.server.ts";
import { PasswordsPage } from "../_main.userManage/passwords.tsx";
import { words } from "../_main.userManage/words.ts";
import { messages } from "./messages.ts";
import { type Judged, Preview } from "./preview.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const pageQuery = z.object({ fileId: optional(id), institutionId: optional(id) });

type Data = { institutions: Option[]; institutionId?: string; judged?: Judged; problem?: string };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { fileId, institutionId } = queryOf(visit, pageQuery).query;
  const page = { institutions: await loadInstitutionOptions(visit), institutionId };
  if (!fileId || !institutionId) return json(page);
  try {
    return json({ ...page, judged: await judge(visit, { fileId, institutionId }) });
  } catch (thrown) {
    return json({ ...page, problem: caughtProblem(thrown).problem });
  }
}

async function judge({ services, say, language }: Visit, sheet: Judged["sheet"]): Promise<Judged> {
  const { ready, faulty } = await services.call(api.users.previewImport, sheet);
  return {
    sheet,
    ready: ready.map((user) => ({ ...user, id: String(user.row) })),
    faulty: faulty.map((user) => ({
      ...user,
      id: String(user.row),
      faults: user.faults.map((fault) =>
        say(fault.cell ? messages.fault : messages.blankFault, { ...fault, what: wordNotice(fault.what, language) }),
      ),
    })),
  };
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Issued | Rejected>> {
  const visit = await guard(args);
  const intents = {
    upload: intent(z.object({ institutionId: id }), async ({ institutionId }, files) =>
      redirect(addressWith(visit.url, { fileId: await sendFile(visit, files), institutionId })),
    ),
    import: intent(api.users.import.input, async (sheet) =>
      showPasswords(visit, await visit.services.call(api.users.import, sheet)),
    ),
  };
  return submit(visit, intents, { files: 1 });
}

export default function ImportUsers(): ReactElement {
  const say = useSay();
  const { institutions, institutionId, judged, problem } = useLoaderData<typeof loader>();
  const issued = usePostResult<typeof action>();
  if (issued && "passwords" in issued) return <PasswordsPage {...issued} next="/userManage" />;

  return (
    <SheetImportPage
      title={say(messages.title)}
      lead={say(messages.lead)}
      back={{ to: "/userManage", label: say(words.back) }}
      template={{ href: "/templates/users.xlsx", download: say(messages.templateName) }}
      sheet={{ label: say(messages.file), hint: say(messages.fileHint, { most: MAX_IMPORTED_USERS }) }}
      problem={problem}
      preview={judged && <Preview {...judged} />}
    >
      <Select
        name="institutionId"
        label={say(words.institution)}
        hint={say(messages.institutionHint)}
        options={institutions}
        defaultValue={institutionId}
      />
    </SheetImportPage>
  );
}
