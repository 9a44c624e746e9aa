import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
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
import { titled, useSay } from "#app/components/words.ts";
import { AttachmentField } from "#app/forms/attachment-field.tsx";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { openVisit } from "#app/request/visit.server.ts";
import type { Feedback } from "#contract/endpoints/feedback.ts";
import type { DictionaryEntry } from "#contract/endpoints/site.ts";
import { api } from "#contract/index.ts";
import { MAX_SCREENSHOT_MEGABYTES } from "#contract/values/pictures.ts";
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
  const visit = await openVisit(args);
  const { services, login, url } = visit;
  const { pageNum } = queryOf(visit, api.feedback.listOwn.input).query;
  return json({
    from: localAddress(url.searchParams.get("from")) ?? "/start",
    types: await services.call(api.site.entries, { codeType: "FEEDBACK_TYPE" }),
    sent: login ? await services.call(api.feedback.listOwn, { pageNum }) : null,
    pageNum,
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await openVisit(args);
  const { services, login, say } = visit;
  const send = intent(api.feedback.send.input, async (note) => {
    await services.call(login ? api.feedback.send : api.feedback.sendAsVisitor, note);
    return redirectSaying(visit, addressWith(visit.url, { pageNum: undefined }), say(messages.thanks));
  });
  return submit(visit, { send }, { files: login ? 1 : 0, attachment: "screenshot", keepsSender: true });
}

export default function SendFeedback(): ReactElement {
  const say = useSay();
  const { language, flash } = useShell();
  const { from, types, sent, pageNum } = useLoaderData<typeof loader>();
  return (
    <PublicFrame>
      <div className="mx-auto max-w-3xl p-4">
        <Page title={say(messages.title)} back={{ to: from, label: say(messages.back) }}>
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
                label={say(messages.type)}
                options={types.map((type) => ({ value: type.code, label: entryName(type, language) }))}
              />
            )}
            <TextArea name="content" label={say(messages.content)} rows={5} />
            <TextField
              name="contact"
              label={say(messages.contact)}
              hint={sent ? undefined : say(messages.visitorHint)}
              isOptional
            />
            {sent && (
              <AttachmentField
                name="screenshot"
                accept=".png,.jpg,.jpeg,.gif,.bmp"
                label={say(messages.screenshot)}
                hint={say(messages.screenshotHint, { megabytes: MAX_SCREENSHOT_MEGABYTES })}
              />
            )}
            <button type="submit" className="button button-primary">
              {say(messages.send)}
            </button>
          </PostForm>
          {sent && sent.total > 0 && (
            <ListSection id="sent" title={say(messages.sent)}>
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
