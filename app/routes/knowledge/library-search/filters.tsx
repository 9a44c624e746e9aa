import type { ReactElement } from "react";
import { caseWords } from "#app/components/case-words.tsx";
import { kindNames, reviewWords, stageNames } from "#app/components/review-names.ts";
import { useShell } from "#app/components/shell.ts";
import { common, useT } from "#app/components/words.ts";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { CATEGORIES, categoryNames, DOCUMENT_KINDS, RISKS, riskNames } from "#contract/common/findings.ts";
import { PUBLISHED_STATES } from "#contract/common/statutes/values.ts";
import type { Wording } from "#contract/common/wording.ts";
import { CASE_SOURCES } from "#contract/knowledge/library/values.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import { messages, stateNames } from "./messages.ts";
import type { Tab, View } from "./view.ts";

type Filter = { name: string; label: Wording; options: Option[]; className?: string };

export function Filters({ tab, choices, errors, isFiltered }: View): ReactElement {
  const t = useT();
  const { language } = useShell();
  const optionsOf = useOptions();
  const asOptions = (values: readonly (string | number)[] = []): Option[] =>
    values.map((value) => ({ value: String(value), label: String(value) }));

  const category = { name: "category", label: messages.category, options: optionsOf(CATEGORIES, categoryNames) };
  const sourceNames = { saved: messages.saved, teaching: caseWords.teaching };
  const filters: Record<Tab, Filter[]> = {
    documents: [
      { name: "kind", label: reviewWords.kind, options: optionsOf(DOCUMENT_KINDS, kindNames) },
      { name: "stage", label: reviewWords.stage, options: optionsOf(STAGES, stageNames), className: "w-28" },
      { name: "risk", label: messages.risk, options: optionsOf(RISKS, riskNames), className: "w-28" },
      category,
      { name: "issuer", label: messages.issuer, options: asOptions(choices?.issuers) },
      { name: "year", label: messages.year, options: asOptions(choices?.years), className: "w-24" },
    ],
    cases: [category, { name: "source", label: messages.source, options: optionsOf(CASE_SOURCES, sourceNames) }],
    standards: [
      category,
      { name: "instrument", label: messages.instrument, options: asOptions(choices?.instruments), className: "w-72" },
    ],
    statutes: [{ name: "state", label: messages.state, options: optionsOf(PUBLISHED_STATES, stateNames) }],
  };

  return (
    <FilterForm list="results" errors={errors} isFiltered={isFiltered} keep={{ tab }}>
      <TextField
        name="keyword"
        type="search"
        label={t(messages.keyword)}
        hint={t(messages.keywordHint)}
        className="w-full"
      />
      {filters[tab].map(({ name, label, options, className = "w-36" }) => (
        <Select
          key={name}
          name={name}
          label={label[language]}
          options={[{ value: "", label: t(common.all) }, ...options]}
          className={className}
        />
      ))}
    </FilterForm>
  );
}
