import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { UncheckedNote } from "#app/components/unchecked-note.tsx";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { conclusionNames } from "#contract/review/particulars/values.ts";
import { messages } from "./messages.ts";
import { signOffMessages } from "./sign-off-messages.ts";
import type { View } from "./view.server.ts";

/** Issues the saved draft, or sends it for checking where the institution has a path. */
export function IssueDialog({ documentId, letter, signOff, objection, isUnchecked }: View): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  const isAlone = signOff.handlers === null;
  const intent = isAlone ? "issue" : "start";
  const version = String(useRejection(intent)?.values.version ?? letter.version);
  const { text, conclusion, nextNumber, isStale } = letter;
  return (
    <Dialog title={t(isAlone ? messages.issueTitle : signOffMessages.startTitle)} closeTo={closeTo}>
      {objection || !conclusion ? (
        <Callout tone="fault">{objection ?? t(messages.chooseFirst)}</Callout>
      ) : (
        <PostForm intent={intent} hidden={{ documentId, version }} className="space-y-3">
          <p className="font-bold">{t(messages.issuedAs, { conclusion: t(conclusionNames[conclusion]) })}</p>
          <p>{t(isAlone ? messages.issueWarning : signOffMessages.startWarning)}</p>
          {isUnchecked && <UncheckedNote documentId={documentId} />}
          {isAlone && (
            <TextField name="number" label={t(messages.issueNumber)} defaultValue={text.number || (nextNumber ?? "")} />
          )}
          <TextArea
            name="opinion"
            label={t(isAlone ? signOffMessages.signOpinion : signOffMessages.handleOpinion)}
            hint={t(signOffMessages.opinionHint)}
            isOptional={isAlone}
            rows={2}
          />
          {isStale && <Checkbox name="isStillRight" label={t(messages.isStillRight)} />}
          <DialogActions
            action={t(isAlone ? messages.issueNow : signOffMessages.startNow)}
            closeTo={closeTo}
            isFinal={isAlone}
          />
        </PostForm>
      )}
    </Dialog>
  );
}
