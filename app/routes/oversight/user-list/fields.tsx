/** The fields that the forms for a new user, a user's details and an invitation share. */
import type { ReactElement } from "react";
import { usePowers } from "#app/components/administration/use-powers.ts";
import { words } from "#app/components/administration/words.ts";
import { Callout } from "#app/components/callout.tsx";
import { useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { useField } from "#app/forms/form-state.ts";
import { useOptions } from "#app/forms/options.ts";
import { FILE_PERMISSIONS, filePermissionNames, ROLES, roleNames } from "#contract/common/people.ts";
import type { UserDetail } from "#contract/oversight/administration/user-endpoints.ts";

export function RightsFields({
  roles = ["drafter"],
  filePermission = 1,
}: Partial<Pick<UserDetail, "roles" | "filePermission">>): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  if (!usePowers().includes("security"))
    return (
      <Callout tone="note">
        {t(words.awaitsSecurity)}
        <input type="hidden" name="roles[]" value="drafter" />
      </Callout>
    );
  return (
    <>
      <Choices
        name="roles"
        isMultiple
        label={t(words.roles)}
        hint={t(words.rolesHint)}
        options={optionsOf(ROLES, roleNames)}
        defaultValue={roles}
      />
      <Choices
        name="filePermission"
        label={t(words.filePermission)}
        options={optionsOf(FILE_PERMISSIONS, filePermissionNames)}
        defaultValue={String(filePermission)}
      />
    </>
  );
}

export function DepartmentField({
  known = [],
  defaultValue,
}: {
  known?: readonly string[];
  defaultValue?: string;
}): ReactElement {
  const t = useT();
  const list = `${useField("department").id}-known`;
  return (
    <div>
      <TextField
        name="department"
        label={t(words.department)}
        hint={t(words.departmentHint)}
        isOptional
        autoComplete="off"
        {...{ list, defaultValue }}
      />
      <datalist id={list}>
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}

export function QuotaFields({
  quota,
  quotaExpiresOn,
  hint,
}: Pick<UserDetail, "quota" | "quotaExpiresOn"> & { hint?: string }): ReactElement {
  const t = useT();
  return (
    <>
      <TextField name="quota" inputMode="numeric" label={t(words.quota)} hint={hint} defaultValue={quota} />
      <TextField
        name="quotaExpiresOn"
        type="date"
        label={t(words.quotaExpiresOn)}
        isOptional
        defaultValue={quotaExpiresOn ?? ""}
      />
    </>
  );
}
