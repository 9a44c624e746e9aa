import { createContext, useContext } from "react";
import type { FormValues } from "./rejection.ts";

/** What a form tells its fields. */
export type FormState = {
  id: string;
  /** What was sent, if the form is being shown again. It overrides the fields' own defaults. */
  values: FormValues | undefined;
  errors: Readonly<Record<string, string>>;
};

export const FormContext = createContext<FormState>({ id: "form", values: undefined, errors: {} });

export function fieldId(formId: string, name: string): string {
  return `${formId}-${name}`;
}

export function useField(name: string): { id: string; error: string | undefined; sent: string[] | undefined } {
  const { id, values, errors } = useContext(FormContext);
  return { id: fieldId(id, name), error: errors[name], sent: values && [values[name] ?? []].flat() };
}
