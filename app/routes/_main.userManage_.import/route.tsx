import { createReadStream } from "node:fs";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Announcement } from "#app/components/announcement.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, invalid, submit } from "#app/forms/submit.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { id, optional } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { MAX_IMPORTED_USERS } from "#contract/values/administration.ts";
import { SHEET_EXTENSIONS } from "#contract/values/formats.ts";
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
  const { services, say, language } = visit;
  return submit(
    visit,
    {
      upload: intent(z.object({ institutionId: id }), async ({ institutionId }, [file]) => {
        if (!file) throw invalid({ file: say(messages.noFile) });
        if ("refusal" in file) throw invalid({ file: wordNotice(file.refusal.notice, language) });
        const { fileId } = await services.upload(
          api.files.upload,
          { fileName: file.name },
          createReadStream(file.path),
        );
        return redirect(addressWith(visit.url, { fileId, institutionId }));
      }),
      import: intent(api.users.import.input, async (sheet) =>
        showPasswords(visit, await services.call(api.users.import, sheet)),
      ),
    },
    { files: 1 },
  );
}

export default function ImportUsers(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { institutions, institutionId, judged, problem } = useLoaderData<typeof loader>();
  const issued = useActionData<typeof action>();
  if (issued && "passwords" in issued) return <PasswordsPage {...issued} next="/userManage" />;

  const actions = judged ? (
    <Link to={address({ fileId: undefined })} className="button">
      {say(messages.another)}
    </Link>
  ) : (
    <a href="/templates/users.xlsx" download={say(messages.templateName)} className="button">
      <Icon name="download" />
      {say(messages.template)}
    </a>
  );
  return (
    <Page
      title={say(messages.title)}
      lead={say(messages.lead)}
      back={{ to: "/userManage", label: say(words.back) }}
      actions={actions}
    >
      {problem && (
        <Announcement tone="fault" occasion={address({})} className="mb-4">
          {problem}
        </Announcement>
      )}
      {judged ? (
        <Preview {...judged} />
      ) : (
        <PostForm intent="upload" isMultipart validatesInBrowser className="card max-w-3xl space-y-4 p-5">
          <TextField
            type="file"
            name="file"
            label={say(messages.file)}
            hint={say(messages.fileHint, { most: MAX_IMPORTED_USERS })}
            accept={SHEET_EXTENSIONS.join(",")}
            required
          />
          <Select
            name="institutionId"
            label={say(words.institution)}
            hint={say(messages.institutionHint)}
            options={institutions}
            defaultValue={institutionId}
          />
          <button type="submit" className="button button-primary">
            {say(messages.preview)}
          </button>
        </PostForm>
      )}
    </Page>
  );
}
