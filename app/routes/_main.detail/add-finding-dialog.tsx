import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import type { CitedStandard } from "#contract/endpoints/documents.ts";
import { CATEGORIES, categoryNames, FINDING_RISKS, QUOTE_LENGTH, riskNames } from "#contract/values/review.ts";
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
  const groups = CATEGORIES.map((category) => ({
    label: say(categoryNames[category]),
    options: standards
      .filter((standard) => standard.category === category)
      .map(({ id, citation, summary }) => ({ value: id, label: `${summary} ${citation}` })),
  })).filter(({ options }) => options.length > 0);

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
        <Select
          name="standard"
          label={say(messages.standard)}
          options={[{ value: "", label: say(common.choose) }, ...groups]}
        />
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
