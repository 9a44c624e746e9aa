import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { kindNames, reviewWords, stageNames } from "#app/components/review-names.ts";
import { common, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { DOCUMENT_KINDS } from "#contract/common/findings.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import { dialogMessages } from "./dialog-messages.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

/** The details were read from the text by rule, so a person has the last word on them. */
export function CorrectDialog({ record }: Pick<View, "record">): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const closeTo = useAddress()({ dialog: undefined });
  const unknownKind = record.kind ? [] : [{ value: "", label: t(reviewWords.detectKind) }];
  return (
    <Dialog title={t(messages.correct)} closeTo={closeTo} isWide>
      <PostForm intent="correct" hidden={{ id: record.id }} className="space-y-3">
        <SeenVersion version={record.version} />
        <TextField name="title" label={t(dialogMessages.documentTitle)} defaultValue={record.title} autoFocus />
        <TextField name="issuer" label={t(dialogMessages.issuer)} defaultValue={record.issuer ?? ""} isOptional />
        <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
          <TextField name="number" label={t(dialogMessages.number)} defaultValue={record.number ?? ""} isOptional />
          <TextField
            name="issuedOn"
            type="date"
            label={t(dialogMessages.issuedOn)}
            defaultValue={record.issuedOn ?? ""}
            isOptional
          />
          {!record.frozen && (
            <Select
              name="kind"
              label={t(reviewWords.kind)}
              hint={t(dialogMessages.kindHint)}
              options={[...unknownKind, ...optionsOf(DOCUMENT_KINDS, kindNames)]}
              defaultValue={record.kind ?? ""}
            />
          )}
          <Select
            name="stage"
            label={t(reviewWords.stage)}
            hint={t(reviewWords.stageHint)}
            options={optionsOf(STAGES, stageNames)}
            defaultValue={record.stage}
          />
        </div>
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
