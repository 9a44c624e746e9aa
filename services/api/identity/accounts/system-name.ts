import { eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import { type Binding, handle } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";

export const setSystemName: Binding = handle(api.site.setSystemName, async ({ systemName = null }, context) => {
  await context.db.update(institutions).set({ systemName }).where(eq(institutions.id, context.caller.institutionId));
  await audit(context, "administration", notice("audit.systemNameSet"));
});
