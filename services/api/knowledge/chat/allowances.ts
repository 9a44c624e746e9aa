/** The public chat's limits. */
import { countUse, countUseByAddress, HOUR_MS } from "#api/identity/rate-limits/index.ts";
import { dayOf, startOfDay } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { PublicContext } from "#platform/http/binding.ts";

/** Counts a question against its address, or refuses it. */
export async function admitVisitor({ db, settings, client }: PublicContext): Promise<void> {
  const limit = { most: settings.PORTAL_CHAT_HOURLY_LIMIT, withinMs: HOUR_MS };
  const minutes = await countUseByAddress(db, "public chat", client.address, limit);
  if (minutes) throw new Refusal(notice("chat.tooOften", { minutes }));
}

/** Whether visitors, all together, may have one more reply from the model today. */
export function takeModelAllowance({ db, settings }: PublicContext): Promise<boolean> {
  return countUse(db, "model", startOfDay(dayOf(new Date()), 1), settings.PORTAL_CHAT_MODEL_DAILY_LIMIT);
}
