import type { Language } from "#contract/common/wording.ts";
import type { Turn, TurnEvent } from "#contract/knowledge/chat/endpoints.ts";
import { type Notice, notice, wordNotice } from "#contract/notices.ts";
import { chatWords } from "./messages.ts";
import type { EventView, TurnView } from "./view.ts";

export function wordTurn({ answer, model, note, text, ...turn }: Turn, language: Language): TurnView {
  const worded = (said: Notice): string => wordNotice(said, language);
  return {
    ...turn,
    // Only pasted text has an excerpt. It was named in the language of whoever pasted it.
    text: text?.excerpt ? { ...text, name: worded(notice("chat.pastedName")) } : text,
    answer: answer && {
      ...answer,
      remarks: answer.remarks.map(worded),
      gaps: answer.gaps.map(worded),
      isInLibrary: answer.remarks.some(({ key }) => key === "chat.inLibrary"),
      hasMore: answer.remarks.some(({ key }) => key === "chat.someShown"),
    },
    model: model && { name: model.name, saw: model.saw && worded(model.saw) },
    note: note && (note.key.startsWith("quota.") ? `${chatWords.noModelUsed[language]} ${worded(note)}` : worded(note)),
  };
}

export async function* wordEvents(events: AsyncIterable<TurnEvent>, language: Language): AsyncIterable<EventView> {
  for await (const { turn, kept, blocks } of events) yield { turn: turn && wordTurn(turn, language), kept, blocks };
}
