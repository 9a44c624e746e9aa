import type { ReactElement } from "react";
import { stateNames, words } from "#app/components/administration/words.ts";
import { common, useT } from "#app/components/words.ts";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { ROLES, roleNames } from "#contract/common/people.ts";
import { ACCOUNT_STATES } from "#contract/oversight/administration/values.ts";
import { messages } from "./messages.ts";

export type Filters = {
  institutions: InstitutionChoices;
  /** Those of the chosen institution. */
  departments: Option[];
  errors: Record<string, string>;
  isFiltered: boolean;
};

export function UserFilters({ institutions, departments, ...form }: Filters): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const any = { value: "", label: t(common.all) };
  return (
    <FilterForm list="users" {...form}>
      <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-48" />
      <InstitutionField
        name="institutionId"
        label={t(words.institution)}
        choices={institutions}
        blank={any.label}
        isFilter
        className="w-56"
      />
      {departments.length > 0 && (
        <Select name="departmentId" label={t(words.department)} options={[any, ...departments]} className="w-36" />
      )}
      <Select name="role" label={t(messages.role)} options={[any, ...optionsOf(ROLES, roleNames)]} className="w-36" />
      <Select name="state" label={t(words.state)} options={[any, ...optionsOf(ACCOUNT_STATES, stateNames)]} />
    </FilterForm>
  );
}
