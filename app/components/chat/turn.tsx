import type { ReactElement, ReactNode } from "react";
import { Callout } from "#app/components/callout.tsx";
import { Icon, type IconName } from "#app/components/icon.tsx";
import { useT } from "#app/components/words.ts";
import { isRunning } from "#contract/knowledge/chat/values.ts";
import { RulesAnswer, Sources } from "./answer.tsx";
import { chatWords } from "./messages.ts";
import { Reply } from "./reply.tsx";
import { type TurnView, turnAnchor } from "./view.ts";

/** A message and its answer. `children` are the things that can be done with it. */
export function Turn({ turn, children }: { turn: TurnView; children?: ReactNode }): ReactElement {
  const t = useT();
  const { number, question, text, state, answer, model } = turn;
  const anchor = turnAnchor(number);
  const sources = answer?.sources ?? [];
  // The list is the answer to a question of law. A citation with no page to go to also leads into it.
  const isListOpen =
    !answer?.points.some((point) => point.number > 0) ||
    answer.isInLibrary ||
    (model !== null && sources.some(({ link }) => !link));
  return (
    <article aria-labelledby={anchor} className="space-y-3">
      <div
        id={anchor}
        tabIndex={-1}
        className="ml-auto table max-w-[90%] scroll-mt-4 rounded-2xl rounded-br bg-brand px-4 py-2.5 text-white"
      >
        <h2 className="sr-only">{t(chatWords.turn, { number })}</h2>
        {text && (
          <p className="flex items-start break-all font-medium">
            <Icon name="document" className="mr-1.5 mt-0.5" />
            {text.name}
          </p>
        )}
        {text?.excerpt && <p className="mt-1 break-all text-sm">{text.excerpt}</p>}
        {question && <p className="whitespace-pre-line [word-break:break-word]">{question}</p>}
      </div>
      <div className="card space-y-4 p-4">
        {answer && (
          <Voice icon="scales" name={t(chatWords.byRules)}>
            <RulesAnswer answer={answer} isFollowUp={number > 1 && !text} />
          </Voice>
        )}
        {model && turn.reply.length > 0 && (
          <Voice icon="chat" name={t(chatWords.byModel, model)} className="border-t border-slate-200 pt-4">
            <Reply turn={turn} />
            <p className="mt-3 text-sm text-slate-600">
              {model.saw} {t(chatWords.modelCaveat)}
            </p>
          </Voice>
        )}
        <Note turn={turn} />
        <div className={isRunning(state) || children ? "cluster print:hidden" : "sr-only"}>
          <Status state={state} />
          {children}
        </div>
        {/* Last, or a long list would part a reply from its Stop button, and from the word that it is incomplete. */}
        {sources.length > 0 && <Sources turn={number} sources={sources} isOpen={isListOpen} />}
      </div>
    </article>
  );
}

type VoiceProps = { icon: IconName; name: string; className?: string; children: ReactNode };

function Voice({ icon, name, className, children }: VoiceProps): ReactElement {
  return (
    <div className={className}>
      <h3 className="mb-2 flex items-center text-sm font-bold text-brand">
        <Icon name={icon} className="mr-1.5" />
        {name}
      </h3>
      {children}
    </div>
  );
}

function Note({ turn: { state, note } }: { turn: TurnView }): ReactElement | null {
  if (!note) return null;
  if (state === "done") return <p className="text-sm text-slate-600">{note}</p>;
  return (
    <Callout tone={state === "failed" ? "fault" : "note"} className="text-sm">
      {note}
    </Callout>
  );
}

/** It stays on the page when the turn ends, so that a screen reader hears that and not every word of the stream. */
function Status({ state }: Pick<TurnView, "state">): ReactElement {
  const t = useT();
  return (
    <p role="status" className={state === "done" ? "sr-only" : "flex items-center text-sm font-medium text-slate-700"}>
      {isRunning(state) && (
        <span className="mr-2 h-4 w-4 rounded-full border-2 border-brand border-t-transparent motion-safe:animate-spin" />
      )}
      {t(chatWords[state === "done" ? "ended" : state])}
    </p>
  );
}
