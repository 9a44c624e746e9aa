/** The fields that several of an order's forms have. */
import { type ReactElement, useContext } from "react";
import { common, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { type Labelled, Select, TextField } from "#app/forms/field.tsx";
import { FormContext } from "#app/forms/form-state.ts";
import { MAX_FILE_MEGABYTES } from "#contract/common/files/limits.ts";
import { MAX_ATTACHMENTS } from "#contract/oversight/work-orders/values.ts";
import { asFormValue, KEPT_FILES, keptFilesIn } from "./kept-files.ts";
import { messages } from "./messages.ts";
import type { Choices as Names } from "./view.ts";

export function Attachments({ label, areWithheld }: { label?: string; areWithheld?: boolean }): ReactElement {
  const t = useT();
  const kept = keptFilesIn(useContext(FormContext).values).map((file) => ({
    value: asFormValue(file),
    label: file.name,
  }));
  const limits = t(messages.filesHint, { files: MAX_ATTACHMENTS, megabytes: MAX_FILE_MEGABYTES });
  return (
    <>
      <TextField
        name="fileIds"
        type="file"
        multiple
        isOptional
        label={label ?? t(messages.attachments)}
        hint={areWithheld ? limits + t(messages.filesWithheld) : limits}
      />
      {kept.length > 0 && <Choices name={KEPT_FILES} label={t(messages.keptFiles)} options={kept} isMultiple />}
    </>
  );
}

export function NameSelect({
  among,
  ...field
}: Labelled & { among: Names["owners"]; defaultValue?: string }): ReactElement {
  const t = useT();
  const options = among.map(({ id, name }) => ({ value: id, label: name }));
  return <Select {...field} options={[{ value: "", label: t(common.choose) }, ...options]} />;
}
