import type { ReactElement } from "react";
import { common, useSay } from "#app/components/words.ts";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { ACCOUNT_STATES } from "#contract/values/administration.ts";
import { ROLES, roleNames } from "#contract/values/people.ts";
import { messages } from "./messages.ts";
import { stateNames, words } from "./words.ts";

export type Filters = {
  institutions: Option[];
  /** Those of the chosen institution. */
  departments: Option[];
  errors: Record<string, string>;
  isFiltered: boolean;
};

export function UserFilters({ institutions, departments, ...form }: Filters): ReactElement {
  const say = useSay();
  const optionsOf = useOptions();
  const any = { value: "", label: say(common.all) };
  return (
    <FilterForm list="users" {...form}>
      <TextField name="keyword" type="search" label={say(messages.keyword)} className="w-48" />
      <Select name="institutionId" label={say(words.institution)} options={[any, ...institutions]} className="w-56" />
      {departments.length > 0 && (
        <Select name="departmentId" label={say(words.department)} options={[any, ...departments]} className="w-36" />
      )}
      <Select name="role" label={say(messages.role)} options={[any, ...optionsOf(ROLES, roleNames)]} className="w-36" />
      <Select name="state" label={say(words.state)} options={[any, ...optionsOf(ACCOUNT_STATES, stateNames)]} />
    </FilterForm>
  );
}
