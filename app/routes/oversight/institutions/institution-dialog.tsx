import type { ReactElement } from "react";
import { words } from "#app/components/administration/words.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { GOVERNMENT_LEVELS, governmentLevelNames } from "#contract/common/people.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import type { ManagedInstitution } from "#contract/oversight/administration/institution-endpoints.ts";
import { messages } from "./messages.ts";

export const DIALOGS = ["add", "edit", "remove"] as const;

/** For `add`, the subject is the institution above. */
export type Opened = {
  kind: (typeof DIALOGS)[number];
  subject: ManagedInstitution;
  parents: InstitutionChoices;
  isRoot: boolean;
};

export function InstitutionDialog({
  kind,
  subject,
  parents,
  isRoot,
  closeTo,
}: Opened & { closeTo: string }): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { id, name, level, region, version } = subject;
  if (kind === "remove") {
    return (
      <ConfirmDialog
        title={t(messages.removeTitle)}
        intent="remove"
        hidden={{ id }}
        action={t(words.remove)}
        closeTo={closeTo}
      >
        <p className="font-medium">{name}</p>
        <p>{t(messages.removeWarning)}</p>
      </ConfirmDialog>
    );
  }
  const isNew = kind === "add";
  return (
    <Dialog title={t(isNew ? messages.add : messages.editTitle)} closeTo={closeTo} isWide>
      <PostForm intent={kind} hidden={isNew ? {} : { id }} className="space-y-4">
        <TextField name="name" label={t(messages.name)} defaultValue={isNew ? "" : name} autoComplete="off" autoFocus />
        {isNew ? (
          <InstitutionField
            name="parentId"
            label={t(messages.parent)}
            hint={t(messages.parentHint)}
            choices={parents}
            defaultValue={id}
          />
        ) : (
          <SeenVersion version={version} />
        )}
        <Choices
          name="level"
          label={t(messages.level)}
          hint={!isNew && !isRoot && subject.depth === 0 ? t(messages.placeFromAbove) : undefined}
          options={optionsOf(GOVERNMENT_LEVELS, governmentLevelNames)}
          defaultValue={String(isNew ? Math.min(level + 1, GOVERNMENT_LEVELS.length) : level)}
        />
        <RegionField
          name="region"
          label={t(messages.region)}
          isOptional={isRoot && !isNew}
          defaultValue={region ? regionLabel(region) : ""}
        />
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
