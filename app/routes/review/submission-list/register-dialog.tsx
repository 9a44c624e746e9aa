import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { ACCEPTED_EXTENSIONS } from "#contract/common/files/formats.ts";
import { CaseAttachmentField } from "../submission/attachment-fields.tsx";
import { messages } from "./messages.ts";

export function RegisterDialog({ today }: { today: string }): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  return (
    <Dialog title={t(messages.register)} closeTo={closeTo} isWide>
      <PostForm intent="register" isMultipart validatesInBrowser className="space-y-3">
        <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
          <TextField name="drafter" label={t(messages.from)} hint={t(messages.drafterHint)} required autoFocus />
          <TextField name="receivedOn" type="date" label={t(messages.openedOn)} defaultValue={today} max={today} />
          <TextField
            type="file"
            name="file"
            label={t(messages.draft)}
            hint={t(messages.draftHint)}
            accept={ACCEPTED_EXTENSIONS.join(",")}
            required
          />
          <CaseAttachmentField kind="explanation" />
          <CaseAttachmentField kind="firstOpinion" />
          <CaseAttachmentField kind="other" />
        </div>
        <Checkbox name="noStateSecrets" label={t(reviewWords.noSecrets)} required />
        <DialogActions action={t(messages.doRegister)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
