import type { ReactElement } from "react";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { GOVERNMENT_LEVELS, governmentLevelNames } from "#contract/common/people.ts";
import {
  HANDLINGS,
  handlingNames,
  outcomeNames,
  VERIFICATION_OUTCOMES,
} from "#contract/oversight/work-orders/values.ts";
import type { ShownLedgerRow } from "#contract/reporting/returns/endpoints.ts";
import { CHOICE_FIELDS, ledgerNames, noveltyNames } from "#contract/reporting/returns/values.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import {
  DOCUMENT_TYPES,
  documentTypeNames,
  EXCEPTION_GROUNDS,
  groundNames,
} from "#contract/review/particulars/values.ts";
import { messages } from "./messages.ts";
import type { Heading } from "./view.ts";

type Props = { heading: Heading; rowId: string; row: ShownLedgerRow | undefined; closeTo: string };

/** Adds a row to the ledger if `rowId` is empty, and otherwise edits that row. */
export function RowDialog({ heading: { id, version, level }, rowId, row, closeTo }: Props): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const [choose, none] = [t(common.choose), t(messages.none)];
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
    <Dialog title={t(messages.rowTitle)} closeTo={closeTo} isWide>
      <PostForm intent="row" hidden={{ id, rowId }} className="space-y-4">
        <SeenVersion version={version} />
        <TextField
          name="title"
          label={t(ledgerNames.title)}
          hint={t(messages.titleHint)}
          defaultValue={values.title}
          autoFocus
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField name="number" label={t(ledgerNames.number)} defaultValue={values.number} isOptional />
          <TextField
            name="issuedOn"
            type="date"
            label={t(ledgerNames.issuedOn)}
            defaultValue={values.issuedOn ?? ""}
            isOptional
          />
        </div>
        <div className="grid gap-4 sm:grid-cols-3">
          {CHOICE_FIELDS.map((name) => (
            <Select
              key={name}
              name={name}
              label={t(ledgerNames[name])}
              options={[{ value: "", label: choices[name].blank }, ...choices[name].options]}
              defaultValue={String(values[name] ?? "")}
            />
          ))}
        </div>
        <TextArea name="problem" label={t(ledgerNames.problem)} defaultValue={values.problem} rows={2} isOptional />
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
