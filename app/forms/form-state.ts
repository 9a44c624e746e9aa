import { createContext, useContext, useState } from "react";
import type { FormValues, Rejection } from "./rejection.ts";

/** What a form tells its fields. */
export type FormState = {
  id: string;
  /** What was sent, if the form is being shown again. It overrides the fields' own defaults. */
  values: FormValues | undefined;
  files?: Rejection["files"];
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

/** A file field that is made after the post is empty, whereas one that scripts kept on the page still has its files. */
export function useSentBeforeMount(): Pick<FormState, "values" | "files"> {
  return useState(useContext(FormContext))[0];
}
