import {
  type InputHTMLAttributes,
  type ReactElement,
  type ReactNode,
  type TextareaHTMLAttributes,
  useContext,
} from "react";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import { FormContext, useField, useSentBeforeMount } from "./form-state.ts";

const messages = catalogue({
  optional: { zh: "（选填）", en: " (optional)" },
  chooseAgain: { zh: "{names} 尚未保存，请重新选择。", en: "Not kept, so please choose again: {names}" },
});

export type Labelled = { name: string; label: string; hint?: string; isOptional?: boolean; className?: string };

export type Option = { value: string; label: string };

type ControlProps = { id: string; name: string; className: string; "aria-describedby"?: string; "aria-invalid"?: true };

/** A label, hint and error around one control. Every id comes from the form's id and the field's name. */
function Field({
  name,
  label,
  hint,
  isOptional,
  className,
  warning,
  children,
}: Labelled & { warning?: string; children: (control: ControlProps, sent?: string) => ReactNode }): ReactElement {
  const t = useT();
  const { id, error = warning, sent } = useField(name);
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1 block font-medium">
        {label}
        {isOptional && <span className="font-normal text-slate-600">{t(messages.optional)}</span>}
      </label>
      {children({ id, name, className: "control", ...describedBy(id, hint, error) }, sent?.[0])}
      <Notes id={id} hint={hint} error={error} />
    </div>
  );
}

export function describedBy(
  id: string,
  hint?: string,
  error?: string,
): Pick<ControlProps, "aria-describedby" | "aria-invalid"> {
  const notes = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return { "aria-describedby": notes || undefined, "aria-invalid": error ? true : undefined };
}

export function Notes({ id, hint, error }: { id: string; hint?: string; error?: string }): ReactElement {
  return (
    <>
      {error && (
        <p id={`${id}-error`} className="mt-1 text-sm font-bold text-fault">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="mt-1 text-sm text-slate-600">
          {hint}
        </p>
      )}
    </>
  );
}

/** The browser reads `autofocus`, and a dialog's focus trap `data-autofocus`. An error summary goes before both. */
function useFirstFocus(isWanted: boolean | undefined): { autoFocus?: true; "data-autofocus"?: true } {
  const { values } = useContext(FormContext);
  return isWanted && !values ? { autoFocus: true, "data-autofocus": true } : {};
}

/** Without this, a user who mends another field would send the form again without its files, and not know it. */
function useLostFiles(field: string): string | undefined {
  const t = useT();
  const names = useSentBeforeMount().files?.flatMap((file) => (file.field === field ? file.name : []));
  return names?.length ? t(messages.chooseAgain, { names: names.join(", ") }) : undefined;
}

export function TextField({
  name,
  label,
  hint,
  isOptional,
  className,
  defaultValue,
  autoFocus,
  beside,
  ...input
}: Labelled &
  InputHTMLAttributes<HTMLInputElement> & { /** A button on the same line. */ beside?: ReactNode }): ReactElement {
  const focus = useFirstFocus(autoFocus);
  const lostFiles = useLostFiles(name);
  return (
    <Field {...{ name, label, hint, isOptional, className }} warning={lostFiles}>
      {(control, sent) => (
        <div className={beside ? "flex" : undefined}>
          <input
            {...control}
            {...focus}
            {...input}
            defaultValue={input.type === "file" ? undefined : (sent ?? defaultValue)}
          />
          {beside}
        </div>
      )}
    </Field>
  );
}

export function TextArea({
  name,
  label,
  hint,
  isOptional,
  className,
  defaultValue,
  autoFocus,
  ...input
}: Labelled & TextareaHTMLAttributes<HTMLTextAreaElement>): ReactElement {
  const focus = useFirstFocus(autoFocus);
  return (
    <Field {...{ name, label, hint, isOptional, className }}>
      {(control, sent) => <textarea rows={3} {...control} {...focus} {...input} defaultValue={sent ?? defaultValue} />}
    </Field>
  );
}

type SelectProps = Labelled & {
  options: readonly (Option | { label: string; options: readonly Option[] })[];
  defaultValue?: string;
  autoFocus?: boolean;
};

export function Select({ options, defaultValue, autoFocus, ...labelled }: SelectProps): ReactElement {
  const focus = useFirstFocus(autoFocus);
  const option = ({ value, label }: Option): ReactElement => (
    <option key={value} value={value}>
      {label}
    </option>
  );
  return (
    <Field {...labelled}>
      {(control, sent) => (
        <select {...control} {...focus} defaultValue={sent ?? defaultValue}>
          {options.map((entry) =>
            "options" in entry ? (
              <optgroup key={entry.label} label={entry.label}>
                {entry.options.map(option)}
              </optgroup>
            ) : (
              option(entry)
            ),
          )}
        </select>
      )}
    </Field>
  );
}

/** Sends what a part of the form first showed, so that the action can save that part only if it was changed. */
export function ShownValue({ name, value }: { name: string; value: string }): ReactElement {
  return <input type="hidden" hidden name={name} value={useField(name).sent?.[0] ?? value} />;
}
