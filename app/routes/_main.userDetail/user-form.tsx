import type { ReactElement } from "react";
import { ListSection } from "#app/components/list-section.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { ShownValue, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { UserDetail } from "#contract/endpoints/users.ts";
import { FIXED_MENU_PATHS, MENU } from "#contract/values/menu.ts";
import { regionLabel } from "#contract/values/regions.ts";
import { DepartmentField, QuotaFields, RightsFields } from "../_main.userManage/fields.tsx";
import { words } from "../_main.userManage/words.ts";
import { messages } from "./messages.ts";

/** One form, because without scripts saving one of several would lose what was typed in the others. */
export function UserForm({ user, departments }: { user: UserDetail; departments: readonly string[] }): ReactElement {
  const say = useSay();
  const { id, version, quota, quotaExpiresOn, mayRaiseQuota } = user;
  const screens = MENU.filter(({ path }) => !FIXED_MENU_PATHS.includes(path));
  const regions = user.regions.map(regionLabel).join("\n");
  const shownQuota = `${quota} ${quotaExpiresOn ?? ""}`;
  return (
    <ListSection id="details" title={say(messages.details)}>
      {/* The keys make the fields follow what was saved. */}
      <PostForm key={`${id} ${version}`} intent="update" hidden={{ id }} className="space-y-4">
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
        <div key={regions}>
          <RegionField
            name="regions"
            label={say(messages.regionsField)}
            hint={say(messages.regionsHint)}
            isMultiple
            allowsOwnLevel
            isOptional
            defaultValue={regions}
          />
          <ShownValue name="shownRegions" value={regions} />
        </div>
        <div key={shownQuota} className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
          <QuotaFields {...{ quota, quotaExpiresOn }} hint={mayRaiseQuota ? undefined : say(messages.quotaFromAbove)} />
          <ShownValue name="shownQuota" value={shownQuota} />
        </div>
        <SeenVersion version={version} />
        <button type="submit" className="button button-primary">
          {say(common.save)}
        </button>
      </PostForm>
    </ListSection>
  );
}
