import type { ReactElement } from "react";
import { SHEET_EXTENSIONS } from "#contract/common/files/formats.ts";
import { TextField } from "./field.tsx";

export type SheetLabel = { label: string; hint?: string };

/** The action takes its file with `sendFile`. */
export function SheetField(labelled: SheetLabel & { autoFocus?: boolean }): ReactElement {
  return <TextField {...labelled} type="file" name="file" accept={SHEET_EXTENSIONS.join(",")} required />;
}
