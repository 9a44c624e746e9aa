import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { ACCEPTED_EXTENSIONS } from "#contract/common/files/formats.ts";
import { messages } from "./messages.ts";

export function ImportDialog(): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  return (
    <Dialog title={t(messages.import)} closeTo={closeTo} isWide>
      <PostForm intent="import" isMultipart validatesInBrowser className="space-y-3">
        <TextField
          type="file"
          name="file"
          label={t(messages.file)}
          hint={t(messages.fileHint)}
          accept={ACCEPTED_EXTENSIONS.join(",")}
          required
          autoFocus
        />
        <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
          <TextField name="title" label={t(messages.statuteTitle)} hint={t(messages.toldFromText)} isOptional />
          <TextField name="number" label={t(messages.statuteNumber)} hint={t(messages.toldFromText)} isOptional />
        </div>
        <DialogActions action={t(messages.importNow)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
