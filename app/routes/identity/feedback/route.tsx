import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { localAddress } from "#app/auth/addresses.ts";
import { addressWith } from "#app/components/address.ts";
import { entryName, FeedbackNote } from "#app/components/feedback-note.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { useShell } from "#app/components/shell.ts";
import { titled, useT } from "#app/components/words.ts";
import { AttachmentField } from "#app/forms/attachment-field.tsx";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { requestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { MAX_SCREENSHOT_MEGABYTES } from "#contract/common/files/pictures.ts";
import type { DictionaryEntry } from "#contract/common/site-settings/endpoints.ts";
import type { Feedback } from "#contract/identity/feedback/endpoints.ts";
import { api } from "#contract/index.ts";
import { messages } from "./messages.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

type Data = {
  from: string;
  types: DictionaryEntry[];
  sent: { records: Feedback[]; total: number } | null;
  pageNum: number;
};

/** Public, because someone who cannot sign in has the most to tell. */
export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await requestContext(args);
  const { services, login, url } = context;
  const { pageNum } = queryOf(context, api.feedback.listOwn.input).query;
  return json({
    from: localAddress(url.searchParams.get("from")) ?? "/start",
    types: await services.call(api.site.entries, { codeType: "FEEDBACK_TYPE" }),
    sent: login ? await services.call(api.feedback.listOwn, { pageNum }) : null,
    pageNum,
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  const { services, login, t } = context;
  const send = intent(api.feedback.send.input, async (note) => {
    await services.call(login ? api.feedback.send : api.feedback.sendAsVisitor, note);
    return redirectWithMessage(context, addressWith(context.url, { pageNum: undefined }), t(messages.thanks));
  });
  return submit(context, { send }, { files: login ? 1 : 0, attachment: "screenshot", keepsSender: true });
}

export default function SendFeedback(): ReactElement {
  const t = useT();
  const { language, flash } = useShell();
  const { from, types, sent, pageNum } = useLoaderData<typeof loader>();
  return (
    <PublicFrame>
      <div className="mx-auto max-w-3xl p-4">
        <Page title={t(messages.title)} back={{ to: from, label: t(messages.back) }}>
          {/* Only the path is kept: a query may hold what the user searched for. */}
          <PostForm
            key={flash?.id}
            intent="send"
            hidden={{ page: from.replace(/[?#].*/, "").slice(0, 200) }}
            isMultipart
            className="card space-y-4 p-5"
          >
            {types.length > 0 && (
              <Choices
                name="type"
                label={t(messages.type)}
                options={types.map((type) => ({ value: type.code, label: entryName(type, language) }))}
              />
            )}
            <TextArea name="content" label={t(messages.content)} rows={5} />
            <TextField
              name="contact"
              label={t(messages.contact)}
              hint={sent ? undefined : t(messages.visitorHint)}
              isOptional
            />
            {sent && (
              <AttachmentField
                name="screenshot"
                accept=".png,.jpg,.jpeg,.gif,.bmp"
                label={t(messages.screenshot)}
                hint={t(messages.screenshotHint, { megabytes: MAX_SCREENSHOT_MEGABYTES })}
              />
            )}
            <button type="submit" className="button button-primary">
              {t(messages.send)}
            </button>
          </PostForm>
          {sent && sent.total > 0 && (
            <ListSection id="sent" title={t(messages.sent)}>
              <ul>
                {sent.records.map((note) => (
                  <FeedbackNote key={note.id} note={note} types={types} />
                ))}
              </ul>
              <Paging list="sent" total={sent.total} pageNum={pageNum} />
            </ListSection>
          )}
        </Page>
      </div>
    </PublicFrame>
  );
}
