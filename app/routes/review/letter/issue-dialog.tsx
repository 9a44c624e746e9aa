import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { UncheckedNote } from "#app/components/unchecked-note.tsx";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import type { Letter } from "#contract/review/letters/endpoints.ts";
import { conclusionNames } from "#contract/review/particulars/values.ts";
import { messages } from "./messages.ts";

/** `objection` says why it cannot be issued. */
type Props = { documentId: string; letter: Letter; objection: string | null; isUnchecked: boolean };

export function IssueDialog({ documentId, letter, objection, isUnchecked }: Props): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  const version = String(useRejection("issue")?.values.version ?? letter.version);
  const { text, conclusion, nextNumber, isStale } = letter;
  return (
    <Dialog title={t(messages.issueTitle)} closeTo={closeTo}>
      {objection || !conclusion ? (
        <Callout tone="fault">{objection ?? t(messages.chooseFirst)}</Callout>
      ) : (
        <PostForm intent="issue" hidden={{ documentId, version }} className="space-y-3">
          <p className="font-bold">{t(messages.issuedAs, { conclusion: t(conclusionNames[conclusion]) })}</p>
          <p>{t(messages.issueWarning)}</p>
          {isUnchecked && <UncheckedNote documentId={documentId} />}
          <TextField name="number" label={t(messages.issueNumber)} defaultValue={text.number || (nextNumber ?? "")} />
          {isStale && <Checkbox name="isStillRight" label={t(messages.isStillRight)} />}
          <DialogActions action={t(messages.issueNow)} closeTo={closeTo} isFinal />
        </PostForm>
      )}
    </Dialog>
  );
}
