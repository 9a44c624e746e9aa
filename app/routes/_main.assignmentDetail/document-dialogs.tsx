import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { INDUSTRIES, industryNames } from "#contract/values/industries.ts";
import { messages } from "./messages.ts";
import { type DocumentsView, optionOf, type View } from "./view.ts";

export function DocumentDialogs({ task, rows, units }: Pick<View, "task"> & DocumentsView): ReactElement | null {
  const say = useSay();
  const optionsOf = useOptions();
  const closeTo = useAddress()({ correct: undefined, remove: undefined });
  const [search] = useSearchParams();
  const row = rows.find(({ id }) => id === (search.get("correct") ?? search.get("remove")));
  if (!row) return null;
  const hidden = { id: task.id, itemId: row.id };
  const name = <p className="font-medium">{row.title ?? row.path}</p>;
  return search.has("correct") ? (
    <Dialog title={say(messages.correctTitle)} closeTo={closeTo}>
      <PostForm intent="correctItem" hidden={hidden} className="space-y-4">
        {name}
        <Select
          name="industry"
          label={say(messages.industry)}
          options={optionsOf(INDUSTRIES, industryNames)}
          defaultValue={row.industry}
          autoFocus
        />
        <Select
          name="unitId"
          label={say(messages.unit)}
          hint={say(messages.unitHint)}
          options={[{ value: "", label: say(messages.unitUnknown) }, ...units.map(optionOf)]}
          defaultValue={row.unit?.id}
        />
        <DialogActions action={say(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  ) : (
    <ConfirmDialog
      title={say(messages.removeItemTitle)}
      intent="removeItem"
      hidden={hidden}
      action={say(messages.removeItem)}
      closeTo={closeTo}
    >
      {name}
      <p>{say(messages.removeItemWarning)}</p>
    </ConfirmDialog>
  );
}
