import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { useShell } from "#app/components/shell.ts";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import { indexRules } from "#contract/reporting/fairness-index/rules.ts";
import type { Weights } from "#contract/reporting/fairness-index/values.ts";
import { indexWords } from "./words.ts";

const messages = catalogue({ title: { zh: "计算方法", en: "How it is worked out" } });

export function Formula({ weights }: { weights: Weights }): ReactElement {
  const t = useT();
  const [sum, ...rules] = indexRules(weights, useShell().language);
  return (
    <Card title={t(messages.title)} lead={t(indexWords.unofficial)}>
      <p className="rounded bg-brand-tint px-4 py-3 font-bold text-brand-dark">{sum}</p>
      <ul className="ml-5 mt-3 list-disc space-y-1.5 text-sm leading-6 text-slate-700">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </Card>
  );
}
