import type { ReactElement } from "react";
import { usePowers } from "#app/components/administration/use-powers.ts";
import { words } from "#app/components/administration/words.ts";
import { ListSection } from "#app/components/list-section.tsx";
import { common, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { ShownValue, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { FIXED_MENU_PATHS, MENU } from "#contract/common/menu.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import type { UserDetail } from "#contract/oversight/administration/user-endpoints.ts";
import { DepartmentField, QuotaFields, RightsFields } from "../user-list/fields.tsx";
import { messages } from "./messages.ts";

/** One form, because without scripts saving one of several would lose what was typed in the others. */
export function UserForm({ user, departments }: { user: UserDetail; departments: readonly string[] }): ReactElement {
  const t = useT();
  const { id, version, quota, quotaExpiresOn, mayRaiseQuota } = user;
  const powers = usePowers();
  const [setsDetails, setsRights] = [powers.includes("system"), powers.includes("security")];
  const intent = setsDetails && setsRights ? "update" : setsDetails ? "details" : "rights";
  const screens = MENU.filter(({ path }) => !FIXED_MENU_PATHS.includes(path));
  const regions = user.regions.map(regionLabel).join("\n");
  const shownQuota = `${quota} ${quotaExpiresOn ?? ""}`;
  return (
    <ListSection id="details" title={t(messages.details)}>
      {/* The keys make the fields follow what was saved. */}
      <PostForm key={`${id} ${version}`} intent={intent} hidden={{ id }} className="space-y-4">
        <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
          {setsDetails && (
            <TextField name="displayName" label={t(words.name)} defaultValue={user.displayName} autoComplete="off" />
          )}
          {setsRights && (
            <TextField
              name="phone"
              type="tel"
              label={t(words.phone)}
              hint={t(words.phoneHint)}
              isOptional
              defaultValue={user.phone ?? ""}
              autoComplete="off"
            />
          )}
          {setsDetails && <DepartmentField known={departments} defaultValue={user.department ?? ""} />}
        </div>
        {setsRights && (
          <>
            <RightsFields roles={user.roles} filePermission={user.filePermission} />
            <Choices
              name="hiddenMenus"
              isMultiple
              label={t(messages.hiddenMenus)}
              hint={t(messages.hiddenMenusHint)}
              options={screens.map(({ path, name }) => ({ value: path, label: t(name) }))}
              defaultValue={user.hiddenMenus}
            />
            <div key={regions}>
              <RegionField
                name="regions"
                label={t(messages.regionsField)}
                hint={t(messages.regionsHint)}
                isMultiple
                allowsOwnLevel
                isOptional
                defaultValue={regions}
              />
              <ShownValue name="shownRegions" value={regions} />
            </div>
          </>
        )}
        {setsDetails && (
          <div key={shownQuota} className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
            <QuotaFields {...{ quota, quotaExpiresOn }} hint={mayRaiseQuota ? undefined : t(messages.quotaFromAbove)} />
            <ShownValue name="shownQuota" value={shownQuota} />
          </div>
        )}
        <SeenVersion version={version} />
        <button type="submit" className="button button-primary">
          {t(common.save)}
        </button>
      </PostForm>
    </ListSection>
  );
}
