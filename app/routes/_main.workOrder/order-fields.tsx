/** The fields that several of an order's forms have. */
import { type ReactElement, useContext } from "react";
import { common, useSay } from "#app/components/words.ts";
import { type Labelled, Select, TextField } from "#app/forms/field.tsx";
import { FormContext } from "#app/forms/form-state.ts";
import { MAX_FILE_MEGABYTES } from "#contract/values/limits.ts";
import { MAX_ATTACHMENTS } from "#contract/values/work-orders.ts";
import { messages } from "./messages.ts";
import type { Choices } from "./view.ts";

export function Attachments({ label, areWithheld }: { label?: string; areWithheld?: boolean }): ReactElement {
  const say = useSay();
  // No page can fill in a file field again.
  const wasRejected = useContext(FormContext).values !== undefined;
  const hints = [
    say(messages.filesHint, { files: MAX_ATTACHMENTS, megabytes: MAX_FILE_MEGABYTES }),
    areWithheld && say(messages.filesWithheld),
    wasRejected && say(messages.chooseAgain),
  ];
  return (
    <TextField
      name="fileIds"
      type="file"
      multiple
      isOptional
      label={label ?? say(messages.attachments)}
      hint={hints.filter(Boolean).join("")}
    />
  );
}

export function NameSelect({
  among,
  ...field
}: Labelled & { among: Choices["units"]; defaultValue?: string }): ReactElement {
  const say = useSay();
  const options = among.map(({ id, name }) => ({ value: id, label: name }));
  return <Select {...field} options={[{ value: "", label: say(common.choose) }, ...options]} />;
}
