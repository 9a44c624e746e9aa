import type { ListData } from "#app/components/list-section.tsx";
import type { Preview, SiteColumn } from "#contract/oversight/collecting/endpoints.ts";

export type ColumnRow = Omit<SiteColumn, "problems"> & { problems: string[] };

/** `trial` says how its first notice fared, and `problems` what will not be collected. */
export type PreviewView = Omit<Preview, "remarks" | "first"> & { trial: string | null; problems: string[] };

export type View = ListData<ColumnRow> & { preview: PreviewView | null };
