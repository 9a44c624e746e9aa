import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Period } from "#contract/reporting/reports/values.ts";
import { messages } from "./messages.ts";

export function AnnualDialog({ from, to }: Period): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  return (
    <Dialog title={t(messages.annual)} closeTo={closeTo}>
      <PostForm intent="makeAnnual" className="space-y-3">
        <p>{t(messages.annualHint)}</p>
        <TextField name="from" type="date" label={t(messages.from)} defaultValue={from} autoFocus />
        <TextField name="to" type="date" label={t(messages.to)} defaultValue={to} />
        <DialogActions action={t(messages.makeNow)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
