import type { ReactElement } from "react";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SCHEDULES, type Schedule, scheduleNames } from "#contract/oversight/collecting/values.ts";
import { messages } from "./messages.ts";
import type { ColumnRow } from "./view.ts";

type Props = { column: ColumnRow; closeTo: string };

export function RegisterDialog({ closeTo }: { closeTo: string }): ReactElement {
  const t = useT();
  return (
    <Dialog title={t(messages.register)} closeTo={closeTo}>
      <PostForm intent="tryColumn" className="space-y-4">
        <TextField name="unit" label={t(messages.unit)} hint={t(messages.unitHint)} autoFocus />
        <TextField name="address" inputMode="url" label={t(messages.address)} hint={t(messages.addressHint)} />
        <DialogActions action={t(messages.preview)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}

export function ScheduleField({ schedule }: { schedule: Schedule }): ReactElement {
  const t = useT();
  const options = useOptions()(SCHEDULES, scheduleNames);
  return <Select name="schedule" label={t(messages.schedule)} options={options} defaultValue={schedule} />;
}

export function EditDialog({ column, closeTo }: Props): ReactElement {
  const t = useT();
  return (
    <Dialog title={t(messages.editTitle)} closeTo={closeTo}>
      <PostForm intent="edit" hidden={{ id: column.id }} className="space-y-4">
        <TextField name="name" label={t(messages.name)} defaultValue={column.name} autoFocus />
        <TextField name="unit" label={t(messages.unit)} hint={t(messages.unitHint)} defaultValue={column.unitName} />
        <ScheduleField schedule={column.schedule} />
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}

export function RemoveDialog({ column: { id, name }, closeTo }: Props): ReactElement {
  const t = useT();
  return (
    <ConfirmDialog
      title={t(messages.removeTitle)}
      intent="remove"
      hidden={{ id }}
      action={t(messages.remove)}
      closeTo={closeTo}
    >
      <p>{t(messages.removeWarning, { name })}</p>
    </ConfirmDialog>
  );
}
