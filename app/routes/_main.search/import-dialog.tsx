import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { useSay } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { ACCEPTED_EXTENSIONS } from "#contract/values/formats.ts";
import { messages } from "./messages.ts";

export function ImportDialog(): ReactElement {
  const say = useSay();
  const closeTo = useAddress()({ dialog: undefined });
  return (
    <Dialog title={say(messages.import)} closeTo={closeTo} isWide>
      <PostForm intent="import" isMultipart validatesInBrowser className="space-y-3">
        <TextField
          type="file"
          name="file"
          label={say(messages.file)}
          hint={say(messages.fileHint)}
          accept={ACCEPTED_EXTENSIONS.join(",")}
          required
          autoFocus
        />
        <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
          <TextField name="title" label={say(messages.statuteTitle)} hint={say(messages.toldFromText)} isOptional />
          <TextField name="number" label={say(messages.statuteNumber)} hint={say(messages.toldFromText)} isOptional />
        </div>
        <DialogActions action={say(messages.importNow)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
