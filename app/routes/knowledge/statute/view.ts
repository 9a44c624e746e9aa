import type { Statute } from "#contract/common/statutes/endpoints.ts";

export type View = Omit<Statute, "problems"> & { problems: string[]; canManage: boolean };
