import type { ReactElement } from "react";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { ShownLedgerRow } from "#contract/endpoints/returns.ts";
import { STAGES } from "#contract/values/documents.ts";
import { DOCUMENT_TYPES, documentTypeNames, EXCEPTION_GROUNDS, groundNames } from "#contract/values/particulars.ts";
import { GOVERNMENT_LEVELS, governmentLevelNames } from "#contract/values/people.ts";
import { CHOICE_FIELDS, ledgerNames, noveltyNames } from "#contract/values/returns.ts";
import { HANDLINGS, handlingNames, outcomeNames, VERIFICATION_OUTCOMES } from "#contract/values/work-orders.ts";
import { messages } from "./messages.ts";
import type { Heading } from "./view.ts";

type Props = { heading: Heading; rowId: string; row: ShownLedgerRow | undefined; closeTo: string };

/** Adds a row to the ledger if `rowId` is empty, and otherwise edits that row. */
export function RowDialog({ heading: { id, version, level }, rowId, row, closeTo }: Props): ReactElement {
  const say = useSay();
  const optionsOf = useOptions();
  const [choose, none] = [say(common.choose), say(messages.none)];
  const choices = {
    stage: { blank: choose, options: optionsOf(STAGES, noveltyNames) },
    documentType: { blank: choose, options: optionsOf(DOCUMENT_TYPES, documentTypeNames) },
    governmentLevel: { blank: choose, options: optionsOf(GOVERNMENT_LEVELS, governmentLevelNames) },
    handling: { blank: none, options: optionsOf(HANDLINGS, handlingNames) },
    outcome: { blank: none, options: optionsOf(VERIFICATION_OUTCOMES, outcomeNames) },
    circumstance: { blank: none, options: optionsOf(EXCEPTION_GROUNDS, groundNames) },
  };
  const values: Partial<ShownLedgerRow> = row ?? { governmentLevel: level };
  return (
    <Dialog title={say(messages.rowTitle)} closeTo={closeTo} isWide>
      <PostForm intent="row" hidden={{ id, rowId }} className="space-y-4">
        <SeenVersion version={version} />
        <TextField
          name="title"
          label={say(ledgerNames.title)}
          hint={say(messages.titleHint)}
          defaultValue={values.title}
          autoFocus
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField name="number" label={say(ledgerNames.number)} defaultValue={values.number} isOptional />
          <TextField
            name="issuedOn"
            type="date"
            label={say(ledgerNames.issuedOn)}
            defaultValue={values.issuedOn ?? ""}
            isOptional
          />
        </div>
        <div className="grid gap-4 sm:grid-cols-3">
          {CHOICE_FIELDS.map((name) => (
            <Select
              key={name}
              name={name}
              label={say(ledgerNames[name])}
              options={[{ value: "", label: choices[name].blank }, ...choices[name].options]}
              defaultValue={String(values[name] ?? "")}
            />
          ))}
        </div>
        <TextArea name="problem" label={say(ledgerNames.problem)} defaultValue={values.problem} rows={2} isOptional />
        <DialogActions action={say(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
