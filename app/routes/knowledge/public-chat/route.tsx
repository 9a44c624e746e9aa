import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import { type ReactElement, useEffect, useState } from "react";
import { signInAddress } from "#app/auth/addresses.ts";
import { Composer } from "#app/components/chat/composer.tsx";
import { EXAMPLES } from "#app/components/chat/examples.ts";
import { chatWords } from "#app/components/chat/messages.ts";
import { Turn } from "#app/components/chat/turn.tsx";
import { type TurnView, turnAnchor, withEvent } from "#app/components/chat/view.ts";
import { Page } from "#app/components/page.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { type Rejected, rejectionIn } from "#app/forms/rejection.ts";
import { requestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";
import { CHAT_PATHS, isRunning, LONGEST_PUBLIC_MESSAGE } from "#contract/knowledge/chat/values.ts";
import { submitMessage } from "./asking.server.ts";
import { messages } from "./messages.ts";
import { useStreamedTurn } from "./streamed-turn.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

/** A plain post shows nothing until it ends, so the model is cut short before a proxy's usual 60 s would lose it all. */
const PLAIN_POST_SECONDS = 45;

const LANDING = `/portal/chat#${turnAnchor(1)}`;

type Data = { model: { name: string } | null; workbench: string };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const { services, login, settings } = await requestContext(args);
  const { model } = await services.call(api.chat.publicTerms, {});
  const next = CHAT_PATHS.review;
  return json({ model, workbench: login ? next : signInAddress(settings.PORTAL_MODE, { next }) });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<{ turn?: TurnView } | Rejected>> {
  return submitMessage(await requestContext(args), PLAIN_POST_SECONDS, async (events) => {
    let turn: TurnView | undefined;
    for await (const event of events) turn = withEvent(turn, event);
    return json({ turn });
  });
}

export default function PublicChat(): ReactElement {
  const t = useT();
  const { model, workbench } = useLoaderData<typeof loader>();
  const posted = useActionData<typeof action>();
  const { turn: streamed, send, stop } = useStreamedTurn(LANDING);
  const turn = streamed ?? (posted && "turn" in posted ? posted.turn : undefined);

  // The box is emptied when its message has been answered, and never because a post failed.
  const answered = rejectionIn(posted) ? undefined : turn?.question;
  const [emptiedFor, setEmptiedFor] = useState(answered);
  useEffect(() => setEmptiedFor((before) => answered ?? before), [answered]);

  const terms = (
    <p>
      {t(messages.terms, { most: LONGEST_PUBLIC_MESSAGE })} {model ? t(messages.sentTo, model) : t(messages.noModel)}{" "}
      <Link to={workbench} className="link">
        {t(messages.workbench)}
      </Link>
    </p>
  );
  return (
    <PublicFrame>
      <div className="mx-auto max-w-4xl px-4 py-6">
        <Page title={t(messages.title)} lead={t(messages.lead)}>
          <div className="space-y-4" onSubmitCapture={model ? send : undefined}>
            {turn && (
              <Turn turn={turn}>
                {isRunning(turn.state) && (
                  <button type="button" onClick={stop} className="button button-small">
                    {t(chatWords.stop)}
                  </button>
                )}
                {(turn.state === "failed" || turn.state === "stopped") && <TryAgain message={turn.question} />}
              </Turn>
            )}
            <Composer key={emptiedFor} isFirst examples={turn ? [] : EXAMPLES.review} action={LANDING} terms={terms} />
          </div>
        </Page>
      </div>
    </PublicFrame>
  );
}

/** The box has been emptied by now, and nothing was kept, so the page itself holds the message. */
function TryAgain({ message }: { message: string }): ReactElement {
  const t = useT();
  return (
    <PostForm intent="send" id="again" action={LANDING} isMultipart hidden={{ message, noStateSecrets: "on" }}>
      <button type="submit" className="button button-small">
        {t(chatWords.retry)}
      </button>
    </PostForm>
  );
}
