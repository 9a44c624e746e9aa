import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { reviewWords } from "#app/components/review-names.ts";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { isRunning, TURNS_ON_A_PAGE } from "#contract/knowledge/chat/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { chatWords } from "../messages.ts";
import { Turn } from "../turn.tsx";
import { type TurnView, turnAnchor } from "../view.ts";
import { useLiveTurn } from "./live-turn.ts";
import type { OpenConversation, Workbench } from "./loader.server.ts";
import { messages } from "./messages.ts";

export function Thread({ conversation: { id, turns, turnCount } }: { conversation: OpenConversation }): ReactElement {
  const t = useT();
  const address = useAddress();
  const earlier = (turns[0]?.number ?? 1) - 1;
  const lastShown = earlier + turns.length;
  const pageLink = (until: number, landOn: number, label: string): ReactElement => (
    <p className="text-center text-sm">
      <Link to={address({ until: until < turnCount ? until : undefined }, turnAnchor(landOn))} className="link">
        {label}
      </Link>
    </p>
  );
  return (
    <>
      {earlier > 0 && pageLink(earlier, earlier, t(messages.earlierTurns, { count: earlier }))}
      {turns.map((turn) => (
        <KeptTurn key={`${id} ${turn.number}`} id={id} loaded={turn} isLast={turn.number === turnCount} />
      ))}
      {lastShown < turnCount &&
        pageLink(lastShown + TURNS_ON_A_PAGE, lastShown + 1, t(messages.laterTurns, { count: turnCount - lastShown }))}
    </>
  );
}

function KeptTurn({ id, loaded, isLast }: { id: string; loaded: TurnView; isLast: boolean }): ReactElement {
  const t = useT();
  const address = useAddress();
  const hasScripts = useScripts();
  const { loadedAt } = useLoaderData<Workbench>();
  const turn = useLiveTurn(id, loaded);
  const { number, state, text, answer } = turn;
  const act = (intent: string, label: string): ReactElement => (
    <PostForm key={intent} intent={intent} id={`${intent}-${number}`} hidden={{ id, number }}>
      <button type="submit" className="button button-small">
        {label}
      </button>
    </PostForm>
  );
  const actions = [
    isRunning(state) && act("stop", t(chatWords.stop)),
    isRunning(state) && !hasScripts && (
      <a
        key="again"
        href={address({ at: loadedAt }, turnAnchor(number))}
        className="button button-small button-primary"
      >
        {t(reviewWords.checkAgain)}
      </a>
    ),
    isLast && (state === "failed" || state === "stopped") && act("retry", t(chatWords.retry)),
    text && answer && !text.documentId && act("save", t(messages.saveAsReview)),
    text?.documentId && (
      <Link key="open" to={documentLink(text.documentId)} className="button button-small">
        {t(messages.openReview)}
      </Link>
    ),
  ].filter(Boolean);
  const note = state === "failed" && turn.model ? `${turn.note} ${t(messages.givenBack)}` : turn.note;
  return (
    <>
      <Turn turn={{ ...turn, note }}>{actions.length > 0 && actions}</Turn>
      {isLast && state === "done" && <FollowUps id={id} turn={turn} />}
    </>
  );
}

/** The questions that usually come next, each a post of its own. */
function FollowUps({ id, turn: { answer, withoutModel } }: { id: string; turn: TurnView }): ReactElement | null {
  const t = useT();
  const hasScripts = useScripts();
  const points = answer?.points.filter(({ number }) => number > 0) ?? [];
  if (points.length < 2) return null;
  const why = points
    .slice(0, 3)
    .map(({ number, location }) =>
      t(messages.askWhy, { number, place: /^第[^第]+条$/.test(location) ? location : `第${number}处` }),
    );
  const questions = new Set([...(answer?.hasMore ? [t(messages.askMore)] : []), ...why, t(messages.askHow)]);
  const hidden = { id, withoutModel: String(withoutModel), isLive: String(hasScripts) };
  return (
    <PostForm intent="send" id="follow-up" hidden={hidden} className="print:hidden">
      <div className="cluster">
        {[...questions].map((question) => (
          <button
            key={question}
            type="submit"
            name="message"
            value={question}
            className="button button-small rounded-full font-normal"
          >
            {question}
          </button>
        ))}
      </div>
    </PostForm>
  );
}
