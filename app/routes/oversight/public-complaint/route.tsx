import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { Page } from "#app/components/page.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { titled, useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { requestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";
import type { Progress } from "#contract/oversight/complaints/endpoints.ts";
import { upload } from "../work-orders/uploads.server.ts";
import { messages } from "./messages.ts";
import { FilesField, NewCode, ProgressCard, ToldFields } from "./parts.tsx";
import { COMPLAINT_FORM } from "./uploads.server.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

type Data = { name: string | null; ticket: string };
type Tracked = { code: string; progress?: Progress };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const { services } = await requestContext(args);
  return json({ ...(await services.call(api.complaints.receiver, {})), ticket: crypto.randomUUID() });
}

/** Each answer is the page itself, since a redirect would have to carry the code in an address or a cookie. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  const { services } = context;
  const calls = api.complaints;
  const idsOf = async (files: ReceivedFile[]): Promise<string[]> =>
    (await upload(context, files, "fileIds", calls.upload)).map(({ id }) => id);
  return submit<Tracked>(
    context,
    {
      send: intent(calls.send.input, async (told, files) =>
        json(await services.call(calls.send, { ...told, fileIds: await idsOf(files) })),
      ),
      follow: intent(calls.follow.input, async ({ code }) =>
        json({ code, progress: await services.call(calls.follow, { code }) }),
      ),
      supply: intent(calls.supply.input, async (more, files) =>
        json({
          code: more.code,
          progress: await services.call(calls.supply, { ...more, fileIds: await idsOf(files) }),
        }),
      ),
    },
    { ...COMPLAINT_FORM, isIdempotent: true },
  );
}

export default function PublicComplaint(): ReactElement {
  const t = useT();
  const { name, ticket } = useLoaderData<Data>();
  const result = usePostResult<Tracked | Rejected>();
  const tracked = result && "code" in result ? result : undefined;
  const refusedCode = useRejection("supply")?.values.code;
  const askedCode = tracked?.progress?.state === "asked" ? tracked.code : refusedCode;
  return (
    <PublicFrame>
      <div className="mx-auto max-w-3xl p-4">
        <Page title={t(messages.title)} lead={name && t(messages.lead, { name })}>
          {tracked &&
            (tracked.progress ? <ProgressCard progress={tracked.progress} /> : <NewCode code={tracked.code} />)}
          {askedCode && (
            <PostForm
              intent="supply"
              hidden={{ code: String(askedCode) }}
              isMultipart
              className="card mb-4 space-y-4 p-5"
            >
              <TextArea name="text" label={t(messages.more)} rows={5} />
              <FilesField />
              <button type="submit" className="button button-primary">
                {t(messages.supply)}
              </button>
            </PostForm>
          )}
          {!name && <Callout tone="note">{t(messages.closed)}</Callout>}
          {name && !tracked && !askedCode && (
            <PostForm intent="send" hidden={{ ticket }} isMultipart className="card space-y-4 p-5">
              <ToldFields />
              <button type="submit" className="button button-primary">
                {t(messages.send)}
              </button>
            </PostForm>
          )}
          <PostForm intent="follow" className="card mt-4 space-y-4 p-5">
            <TextField name="code" label={t(messages.code)} autoComplete="off" />
            <button type="submit" className="button">
              {t(messages.follow)}
            </button>
          </PostForm>
        </Page>
      </div>
    </PublicFrame>
  );
}
