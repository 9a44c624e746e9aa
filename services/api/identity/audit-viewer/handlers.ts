import { lastCheck } from "#api/identity/audit-chain/index.ts";
import { api } from "#contract/index.ts";
import { type Binding, handle, handleDownload } from "#platform/http/binding.ts";
import { countEntries, listEntries } from "./entries.ts";
import { exportEntries } from "./export.ts";

export const handlers: Binding[] = [
  handle(api.auditLog.list, async (query, context) => ({
    records: await listEntries(context, query),
    total: await countEntries(context, query),
  })),
  handle(api.auditLog.integrity, (_, { db }) => lastCheck(db)),
  handleDownload(api.auditLog.export, (filters, context) => exportEntries(context, filters)),
];
