import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { StandardField } from "#app/forms/standard-field.tsx";
import { FINDING_RISKS, QUOTE_LENGTH, riskNames } from "#contract/common/findings.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import { messages } from "./messages.ts";

export function AddFindingDialog({
  documentId,
  standards,
}: {
  documentId: string;
  standards: readonly CitedStandard[];
}): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const closeTo = useAddress()({ dialog: undefined });
  const selected: unknown = useLocation().state;
  const rejection = useRejection("add");
  const isAmbiguous = rejection?.errors.occurrence !== undefined || rejection?.values.occurrence !== undefined;

  return (
    <Dialog title={t(messages.add)} closeTo={closeTo} isWide>
      <PostForm intent="add" hidden={{ id: documentId }} className="space-y-3">
        <TextArea
          name="quote"
          label={t(messages.quote)}
          hint={t(messages.quoteHint, QUOTE_LENGTH)}
          defaultValue={typeof selected === "string" ? selected : undefined}
          rows={2}
          autoFocus
        />
        {isAmbiguous && <TextField name="occurrence" label={t(messages.occurrence)} inputMode="numeric" />}
        <StandardField label={t(messages.standard)} standards={standards} />
        <Choices
          name="risk"
          label={t(messages.risk)}
          options={optionsOf(FINDING_RISKS, riskNames)}
          defaultValue="medium"
        />
        <TextArea name="reason" label={t(messages.reason)} rows={2} />
        <TextArea name="suggestion" label={t(messages.suggestion)} rows={2} isOptional />
        <DialogActions action={t(messages.addNow)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
