/** The fields that several of an order's forms have. */
import { type ReactElement, useContext } from "react";
import { common, useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { type Labelled, Select, TextField } from "#app/forms/field.tsx";
import { FormContext } from "#app/forms/form-state.ts";
import { MAX_FILE_MEGABYTES } from "#contract/values/limits.ts";
import { MAX_ATTACHMENTS } from "#contract/values/work-orders.ts";
import { asFormValue, KEPT_FILES, keptFilesIn } from "./kept-files.ts";
import { messages } from "./messages.ts";
import type { Choices as Names } from "./view.ts";

export function Attachments({ label, areWithheld }: { label?: string; areWithheld?: boolean }): ReactElement {
  const say = useSay();
  const kept = keptFilesIn(useContext(FormContext).values).map((file) => ({
    value: asFormValue(file),
    label: file.name,
  }));
  const limits = say(messages.filesHint, { files: MAX_ATTACHMENTS, megabytes: MAX_FILE_MEGABYTES });
  return (
    <>
      <TextField
        name="fileIds"
        type="file"
        multiple
        isOptional
        label={label ?? say(messages.attachments)}
        hint={areWithheld ? limits + say(messages.filesWithheld) : limits}
      />
      {kept.length > 0 && <Choices name={KEPT_FILES} label={say(messages.keptFiles)} options={kept} isMultiple />}
    </>
  );
}

export function NameSelect({
  among,
  ...field
}: Labelled & { among: Names["units"]; defaultValue?: string }): ReactElement {
  const say = useSay();
  const options = among.map(({ id, name }) => ({ value: id, label: name }));
  return <Select {...field} options={[{ value: "", label: say(common.choose) }, ...options]} />;
}
