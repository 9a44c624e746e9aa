import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { useShell } from "#app/components/shell.ts";
import { useT } from "#app/components/words.ts";
import { type Labelled, Select, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { FACTS, METHODS, PURCHASES, type TenderFacts } from "#contract/common/tender.ts";
import type { Tender } from "#contract/review/documents/tender-endpoints.ts";
import { factNames, methodNames, purchaseNames, wordFact } from "#contract/review/documents/tender-names.ts";
import { messages } from "./messages.ts";

type Props = { id: string; tender: Tender; canSave: boolean };

const GRID = "grid gap-x-4 gap-y-3 sm:grid-cols-2 lg:grid-cols-3";

export function FactsCard({ id, tender: { facts, read, version }, canSave }: Props): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { language } = useShell();
  const unknown = t(messages.unknown);
  const noteOn = (fact: keyof TenderFacts): string | undefined =>
    facts[fact] === read[fact]
      ? undefined
      : t(messages.corrected, { value: wordFact(read, fact, language) ?? unknown });
  const field = (fact: keyof TenderFacts): Labelled & { defaultValue: string } => ({
    name: fact,
    label: t(factNames[fact]),
    hint: noteOn(fact) ?? (facts[fact] === null ? unknown : undefined),
    defaultValue: String(facts[fact] ?? ""),
  });
  const blank = { value: "", label: "—" };

  if (!canSave)
    return (
      <Card title={t(messages.facts)}>
        <dl className={GRID}>
          {FACTS.map((fact) => (
            <div key={fact}>
              <dt className="text-sm text-slate-600">{t(factNames[fact])}</dt>
              <dd>
                {wordFact(facts, fact, language) ?? unknown}
                <span className="block text-sm text-slate-600">{noteOn(fact)}</span>
              </dd>
            </div>
          ))}
        </dl>
      </Card>
    );
  return (
    <Card title={t(messages.facts)} lead={t(messages.factsLead)}>
      <PostForm intent="correct" hidden={{ id }}>
        <SeenVersion version={version} />
        <div className={GRID}>
          <TextField {...field("project")} />
          <TextField {...field("buyer")} />
          <TextField {...field("agent")} />
          <Select {...field("method")} options={[blank, ...optionsOf(METHODS, methodNames)]} />
          <Select {...field("purchase")} options={[blank, ...optionsOf(PURCHASES, purchaseNames)]} />
          <TextField {...field("budget")} inputMode="decimal" />
          <TextField {...field("offeredFrom")} type="date" />
          <TextField {...field("offeredUntil")} type="date" />
          <TextField {...field("deadline")} type="date" />
        </div>
        <button type="submit" className="button button-primary mt-4">
          {t(messages.save)}
        </button>
      </PostForm>
    </Card>
  );
}
