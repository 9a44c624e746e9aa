/** Each user's count of model analyses. */
import { getUser, usableQuota } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle } from "#platform/http/binding.ts";
import { adviceAtZero } from "./advice.ts";

export { giveUnitBack, spendUnit, takeUnitForJob } from "./holds.ts";

export const quotaArea: Area = {
  handlers: [
    handle(api.quota.remaining, async (_, { db, caller, model }) => {
      const user = await getUser(db, caller.userId);
      const remainNumber = usableQuota(user);
      const advice = remainNumber > 0 ? null : await adviceAtZero(db, user);
      return { remainNumber, expiresOn: user.quotaExpiresOn, advice, model: model ?? null };
    }),
  ],
};
