import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { StandardField } from "#app/forms/standard-field.tsx";
import type { CitedStandard } from "#contract/endpoints/documents.ts";
import { FINDING_RISKS, QUOTE_LENGTH, riskNames } from "#contract/values/review.ts";
import { messages } from "./messages.ts";

export function AddFindingDialog({
  documentId,
  standards,
}: {
  documentId: string;
  standards: readonly CitedStandard[];
}): ReactElement {
  const say = useSay();
  const optionsOf = useOptions();
  const closeTo = useAddress()({ dialog: undefined });
  const selected: unknown = useLocation().state;
  const rejection = useRejection("add");
  const isAmbiguous = rejection?.errors.occurrence !== undefined || rejection?.values.occurrence !== undefined;

  return (
    <Dialog title={say(messages.add)} closeTo={closeTo} isWide>
      <PostForm intent="add" hidden={{ id: documentId }} className="space-y-3">
        <TextArea
          name="quote"
          label={say(messages.quote)}
          hint={say(messages.quoteHint, QUOTE_LENGTH)}
          defaultValue={typeof selected === "string" ? selected : undefined}
          rows={2}
          autoFocus
        />
        {isAmbiguous && <TextField name="occurrence" label={say(messages.occurrence)} inputMode="numeric" />}
        <StandardField label={say(messages.standard)} standards={standards} />
        <Choices
          name="risk"
          label={say(messages.risk)}
          options={optionsOf(FINDING_RISKS, riskNames)}
          defaultValue="medium"
        />
        <TextArea name="reason" label={say(messages.reason)} rows={2} />
        <TextArea name="suggestion" label={say(messages.suggestion)} rows={2} isOptional />
        <DialogActions action={say(messages.addNow)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
