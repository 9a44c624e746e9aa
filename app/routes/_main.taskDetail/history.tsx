import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { useSay } from "#app/components/words.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { messages, stepNames } from "./messages.ts";
import type { Heading } from "./view.ts";

export function History({ history }: Pick<Heading, "history">): ReactElement {
  const say = useSay();
  return (
    <Card title={say(messages.history)}>
      <ol className="space-y-2 text-sm">
        {history.map(({ id, step, at, by, text }) => (
          <li key={id}>
            <b className="mr-2">{say(stepNames[step])}</b>
            <span className="text-slate-600">
              {by} · {minuteOf(at)}
            </span>
            {text && <p className="whitespace-pre-line">{text}</p>}
          </li>
        ))}
      </ol>
    </Card>
  );
}
