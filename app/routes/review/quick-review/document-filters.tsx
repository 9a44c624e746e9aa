import type { ReactElement } from "react";
import { statusNames } from "#app/components/review-names.ts";
import { common, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { REVIEW_STATUSES, RISKS, riskNames } from "#contract/common/findings.ts";
import { messages } from "./messages.ts";

export function DocumentFilters(props: { errors: Record<string, string>; isFiltered: boolean }): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const any = { value: "", label: t(common.all) };
  return (
    <FilterForm list="documents" {...props}>
      <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-44" />
      <Select name="scope" label={t(messages.scope)} options={optionsOf(["own", "visible"], messages)} />
      <Select name="status" label={t(messages.status)} options={[any, ...optionsOf(REVIEW_STATUSES, statusNames)]} />
      <Select name="risk" label={t(messages.risk)} options={[any, ...optionsOf(RISKS, riskNames)]} className="w-32" />
      <TextField name="from" type="date" label={t(messages.from)} />
      <TextField name="to" type="date" label={t(messages.to)} />
    </FilterForm>
  );
}
