import type { ReactElement } from "react";
import { ListSection } from "#app/components/list-section.tsx";
import { useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { UserDetail } from "#contract/endpoints/users.ts";
import { FIXED_MENU_PATHS, MENU } from "#contract/values/menu.ts";
import { regionLabel } from "#contract/values/regions.ts";
import { DepartmentField, QuotaFields, RightsFields } from "../_main.userManage/fields.tsx";
import { words } from "../_main.userManage/words.ts";
import { messages } from "./messages.ts";

// Each form's key makes its fields follow what was saved.

export function DetailsForm({ user, departments }: { user: UserDetail; departments: readonly string[] }): ReactElement {
  const say = useSay();
  const screens = MENU.filter(({ path }) => !FIXED_MENU_PATHS.includes(path));
  return (
    <ListSection id="details" title={say(messages.details)}>
      <PostForm key={`${user.id} ${user.version}`} intent="update" hidden={{ id: user.id }} className="space-y-4">
        <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
          <TextField name="displayName" label={say(words.name)} defaultValue={user.displayName} autoComplete="off" />
          <TextField
            name="phone"
            type="tel"
            label={say(words.phone)}
            hint={say(words.phoneHint)}
            isOptional
            defaultValue={user.phone ?? ""}
            autoComplete="off"
          />
          <DepartmentField known={departments} defaultValue={user.department ?? ""} />
        </div>
        <RightsFields roles={user.roles} filePermission={user.filePermission} />
        <Choices
          name="hiddenMenus"
          isMultiple
          label={say(messages.hiddenMenus)}
          hint={say(messages.hiddenMenusHint)}
          options={screens.map(({ path, name }) => ({ value: path, label: say(name) }))}
          defaultValue={user.hiddenMenus}
        />
        <SeenVersion version={user.version} />
        <button type="submit" className="button button-primary">
          {say(messages.saveDetails)}
        </button>
      </PostForm>
    </ListSection>
  );
}

export function RegionsForm({ user }: { user: UserDetail }): ReactElement {
  const say = useSay();
  const saved = user.regions.map(regionLabel).join("\n");
  return (
    <ListSection id="regions" title={say(messages.regions)}>
      <PostForm key={`${user.id} ${saved}`} intent="setRegions" hidden={{ id: user.id }} className="space-y-3">
        <RegionField
          name="regions"
          label={say(messages.regionsField)}
          hint={say(messages.regionsHint)}
          isMultiple
          allowsOwnLevel
          isOptional
          defaultValue={saved}
        />
        <button type="submit" className="button">
          {say(messages.saveRegions)}
        </button>
      </PostForm>
    </ListSection>
  );
}

export function QuotaForm({ user: { id, quota, quotaExpiresOn } }: { user: UserDetail }): ReactElement {
  const say = useSay();
  return (
    <ListSection id="quota" title={say(messages.quota)}>
      <PostForm key={`${id} ${quota} ${quotaExpiresOn}`} intent="setQuota" hidden={{ id }} className="space-y-3">
        <QuotaFields quota={quota} quotaExpiresOn={quotaExpiresOn} />
        <button type="submit" className="button">
          {say(messages.saveQuota)}
        </button>
      </PostForm>
    </ListSection>
  );
}
