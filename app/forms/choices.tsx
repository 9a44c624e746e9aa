import type { ReactElement } from "react";
import { describedBy, type Labelled, Notes, type Option } from "./field.tsx";
import { useField } from "./form-state.ts";

/** Sends "on" when ticked, and nothing otherwise. */
export function Checkbox({
  name,
  label,
  hint,
  className,
  defaultChecked,
  required,
}: Labelled & { defaultChecked?: boolean; required?: boolean }): ReactElement {
  const { id, error, sent } = useField(name);
  return (
    <div className={className}>
      <label className="inline-flex items-start">
        <input
          type="checkbox"
          {...{ id, name, required }}
          {...describedBy(id, hint, error)}
          defaultChecked={sent ? sent.length > 0 : defaultChecked}
          className="tick mr-2 mt-0.5"
        />
        {label}
      </label>
      <Notes id={id} hint={hint} error={error} />
    </div>
  );
}

type ChoicesProps = Labelled & {
  options: readonly Option[];
  defaultValue?: string | readonly string[];
  isMultiple?: boolean;
};

/** Radio buttons, or with `isMultiple` checkboxes that arrive as a list. */
export function Choices({
  name,
  label,
  hint,
  className,
  options,
  defaultValue = [],
  isMultiple,
}: ChoicesProps): ReactElement {
  const { id, error, sent } = useField(name);
  const chosen = sent ?? [defaultValue].flat();
  return (
    <fieldset className={className} aria-describedby={describedBy(id, hint, error)["aria-describedby"]}>
      <legend className="mb-1 font-medium">{label}</legend>
      <div className="cluster">
        {options.map((option, index) => (
          <label key={option.value} className="inline-flex items-center pr-2">
            <input
              type={isMultiple ? "checkbox" : "radio"}
              // The error summary links to the first choice.
              id={index === 0 ? id : undefined}
              name={isMultiple ? `${name}[]` : name}
              value={option.value}
              defaultChecked={chosen.includes(option.value)}
              className="tick mr-2"
            />
            {option.label}
          </label>
        ))}
      </div>
      <Notes id={id} hint={hint} error={error} />
    </fieldset>
  );
}
