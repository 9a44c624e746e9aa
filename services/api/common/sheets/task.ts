import type { Notice } from "#contract/notices.ts";
import type { Grid } from "#formats/read/sheets/grids.ts";

export type SheetTask = { path: string };

export type SheetResult = { grids: Grid[] } | { cause: Notice };
