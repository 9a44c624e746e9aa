import type { Statute } from "#contract/endpoints/statutes.ts";

export type View = Omit<Statute, "problems"> & { problems: string[]; canManage: boolean };
