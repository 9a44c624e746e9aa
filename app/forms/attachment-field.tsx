import type { ComponentProps, ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import { TextField } from "./field.tsx";
import { useField, useSentBeforeMount } from "./form-state.ts";

const messages = catalogue({ keep: { zh: "仍附上 {name}", en: "Keep {name} attached" } });

/** An optional file that outlives a rejection of its form. The action names the field to `submit` as `attachment`. */
export function AttachmentField(props: ComponentProps<typeof TextField>): ReactElement {
  const t = useT();
  const [idField, nameField] = [`${props.name}Id`, `${props.name}Name`];
  const { error } = useField(props.name);
  const { [idField]: id, [nameField]: name } = useSentBeforeMount().values ?? {};
  return (
    <div>
      <TextField {...props} type="file" isOptional />
      {id && name && !error && (
        <label className="mt-2 inline-flex items-start">
          <input type="checkbox" name={idField} value={id} defaultChecked className="tick mr-2 mt-0.5" />
          <input type="hidden" name={nameField} value={name} />
          {t(messages.keep, { name: String(name) })}
        </label>
      )}
    </div>
  );
}
