import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { INDUSTRIES, industryNames } from "#contract/common/industries.ts";
import { messages } from "./messages.ts";
import { type DocumentsView, optionOf, type View } from "./view.ts";

export function DocumentDialogs({ task, rows, units }: Pick<View, "task"> & DocumentsView): ReactElement | null {
  const t = useT();
  const optionsOf = useOptions();
  const closeTo = useAddress()({ correct: undefined, remove: undefined });
  const [search] = useSearchParams();
  const row = rows.find(({ id }) => id === (search.get("correct") ?? search.get("remove")));
  if (!row) return null;
  const hidden = { id: task.id, itemId: row.id };
  const name = <p className="font-medium">{row.title ?? row.path}</p>;
  return search.has("correct") ? (
    <Dialog title={t(messages.correctTitle)} closeTo={closeTo}>
      <PostForm intent="correctItem" hidden={hidden} className="space-y-4">
        {name}
        <Select
          name="industry"
          label={t(messages.industry)}
          options={optionsOf(INDUSTRIES, industryNames)}
          defaultValue={row.industry}
          autoFocus
        />
        <Select
          name="unitId"
          label={t(messages.unit)}
          hint={t(messages.unitHint)}
          options={[{ value: "", label: t(messages.unitUnknown) }, ...units.map(optionOf)]}
          defaultValue={row.unit?.id}
        />
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  ) : (
    <ConfirmDialog
      title={t(messages.removeItemTitle)}
      intent="removeItem"
      hidden={hidden}
      action={t(messages.removeItem)}
      closeTo={closeTo}
    >
      {name}
      <p>{t(messages.removeItemWarning)}</p>
    </ConfirmDialog>
  );
}
