import { and, eq, max, ne, notInArray } from "drizzle-orm";
import { DAY_MS, HOUR_MS, hasReached, standsForEveryone } from "#api/identity/rate-limits/index.ts";
import { type CodePurpose, SMS_CODE } from "#contract/identity/sign-in/values.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { smsCodes } from "#schema/identity/sign-in.ts";

/** Aliyun's own limits, held for every gateway. */
const FOR_A_PHONE = [
  { most: 5, withinMs: HOUR_MS },
  { most: 10, withinMs: DAY_MS },
];

/** Why no code may be sent now, if that is so. */
export async function limitReached(
  context: PublicContext,
  phone: string,
  purpose: CodePurpose,
): Promise<Notice | undefined> {
  const limit = await limitOfPhone(context, phone);
  // A second factor follows a right password, so no stranger's flood should keep it from its user.
  if (limit || purpose === "second-factor") return limit;
  return (await isFlooded(context)) ? notice("sms.tooManyUnused") : undefined;
}

async function limitOfPhone({ db }: PublicContext, phone: string): Promise<Notice | undefined> {
  const toPhone = and(eq(smsCodes.phone, phone), ne(smsCodes.state, "failed"));
  for (const limit of FOR_A_PHONE)
    if (await hasReached(db, smsCodes, toPhone, limit)) return notice("sms.tooManyForPhone");
  const [last] = await db
    .select({ at: max(smsCodes.createdAt) })
    .from(smsCodes)
    .where(toPhone);
  const seconds = Math.ceil(SMS_CODE.resendSeconds - (Date.now() - (last?.at?.getTime() ?? 0)) / 1000);
  return seconds > 0 ? notice("sms.wait", { seconds }) : undefined;
}

/** Only unused codes count, so an office behind one address does not run out by signing in. */
async function isFlooded({ db, settings, client: { address } }: PublicContext): Promise<boolean> {
  const unused = notInArray(smsCodes.state, ["used", "failed"]);
  if (await hasReached(db, smsCodes, unused, { most: settings.SMS_DAILY_LIMIT, withinMs: DAY_MS })) return true;
  const fromHere = and(eq(smsCodes.address, address), ne(smsCodes.state, "used"));
  const hourly = { most: settings.SMS_ADDRESS_LIMIT, withinMs: HOUR_MS };
  return !standsForEveryone(address) && hasReached(db, smsCodes, fromHere, hourly);
}
