import type { ReactElement } from "react";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { GoAhead } from "#app/forms/go-ahead.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { QUARTERS } from "#contract/common/periods.ts";
import { REACHES } from "#contract/reporting/returns/values.ts";
import { messages, reachNames } from "./messages.ts";
import { words } from "./words.ts";

export type IssueForm = { units: InstitutionChoices; year: number; quarter: number; dueOn: string };

export function IssueDialog({
  units,
  year,
  quarter,
  dueOn,
  years,
  closeTo,
}: IssueForm & { years: readonly number[]; closeTo: string }): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  return (
    <Dialog title={t(messages.issue)} closeTo={closeTo} isWide>
      <PostForm intent="issue" className="space-y-4">
        <TextField name="title" label={t(words.name)} defaultValue={t(messages.usualName)} autoFocus />
        <div className="grid gap-4 sm:grid-cols-3">
          <Select
            name="year"
            label={t(messages.year)}
            options={years.map((each) => ({ value: String(each), label: String(each) }))}
            defaultValue={String(year)}
          />
          <Select
            name="quarter"
            label={t(messages.period)}
            options={QUARTERS.map((each) => ({ value: String(each), label: t(messages.quarter, { quarter: each }) }))}
            defaultValue={String(quarter)}
          />
          <TextField name="dueOn" type="date" label={t(words.dueOn)} defaultValue={dueOn} />
        </div>
        <Choices
          name="reach"
          label={t(messages.reach)}
          hint={t(messages.reachHint)}
          options={optionsOf(REACHES, reachNames)}
          defaultValue="all"
        />
        <InstitutionField name="unitIds" label={t(messages.further)} choices={units} isMultiple />
        <TextArea name="note" label={t(words.note)} rows={2} isOptional />
        <GoAhead label={t(messages.issueAgain)} />
        <DialogActions action={t(messages.send)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
