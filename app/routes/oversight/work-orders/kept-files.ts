/** Attachments that were stored for a preview travel on in the form, since no page can choose a file again. */
import type { FormValues } from "#app/forms/rejection.ts";

export type StoredFile = { id: string; name: string };

export const KEPT_FILES = "keptFiles";

export function asFormValue({ id, name }: StoredFile): string {
  return `${id}/${name}`;
}

export function keptFilesIn(values: FormValues | undefined): StoredFile[] {
  return [values?.[KEPT_FILES] ?? []].flat().map((value) => {
    const [id = "", ...name] = value.split("/");
    return { id, name: name.join("/") };
  });
}
