import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { messages, stepNames } from "./messages.ts";
import type { Heading } from "./view.ts";

export function History({ history }: Pick<Heading, "history">): ReactElement {
  const t = useT();
  return (
    <Card title={t(messages.history)}>
      <ol className="space-y-2 text-sm">
        {history.map(({ id, step, at, by, text }) => (
          <li key={id}>
            <b className="mr-2">{t(stepNames[step])}</b>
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
