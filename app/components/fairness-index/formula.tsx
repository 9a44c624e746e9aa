import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { useShell } from "#app/components/shell.ts";
import { useSay } from "#app/components/words.ts";
import type { Weights } from "#contract/values/fairness-index.ts";
import { indexRules } from "#contract/values/index-rules.ts";
import { catalogue } from "#contract/values/wording.ts";
import { indexWords } from "./words.ts";

const messages = catalogue({ title: { zh: "计算方法", en: "How it is worked out" } });

export function Formula({ weights }: { weights: Weights }): ReactElement {
  const say = useSay();
  const [sum, ...rules] = indexRules(weights, useShell().language);
  return (
    <Card title={say(messages.title)} lead={say(indexWords.unofficial)}>
      <p className="rounded bg-brand-tint px-4 py-3 font-bold text-brand-dark">{sum}</p>
      <ul className="ml-5 mt-3 list-disc space-y-1.5 text-sm leading-6 text-slate-700">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </Card>
  );
}
