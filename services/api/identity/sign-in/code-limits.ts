import { isIP } from "node:net";
import { and, desc, eq, gt, ne, notInArray, type SQL } from "drizzle-orm";
import { type CodePurpose, SMS_CODE } from "#contract/identity/sign-in/values.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { smsCodes } from "#schema/identity/sign-in.ts";

const HOUR_MS = 3600_000;
export const DAY_MS = 24 * HOUR_MS;

/** Aliyun's own limits, held for every gateway. */
const FOR_A_PHONE = { hour: 5, day: 10 };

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

function within(milliseconds: number): SQL {
  return gt(smsCodes.createdAt, new Date(Date.now() - milliseconds));
}

async function limitOfPhone({ db }: PublicContext, phone: string): Promise<Notice | undefined> {
  const sent = await db
    .select({ at: smsCodes.createdAt })
    .from(smsCodes)
    .where(and(eq(smsCodes.phone, phone), ne(smsCodes.state, "failed"), within(DAY_MS)))
    .orderBy(desc(smsCodes.createdAt));
  const ages = sent.map(({ at }) => Date.now() - at.getTime());
  if (ages.length >= FOR_A_PHONE.day || ages.filter((age) => age < HOUR_MS).length >= FOR_A_PHONE.hour)
    return notice("sms.tooManyForPhone");
  const seconds = Math.ceil(SMS_CODE.resendSeconds - (ages[0] ?? DAY_MS) / 1000);
  return seconds > 0 ? notice("sms.wait", { seconds }) : undefined;
}

/** Only unused codes count, so an office behind one address does not run out by signing in. */
async function isFlooded({ db, settings, client: { address } }: PublicContext): Promise<boolean> {
  const inAll = and(notInArray(smsCodes.state, ["used", "failed"]), within(DAY_MS));
  if ((await db.$count(smsCodes, inAll)) >= settings.SMS_DAILY_LIMIT) return true;
  const fromHere = and(eq(smsCodes.address, address), ne(smsCodes.state, "used"), within(HOUR_MS));
  return !standsForEveryone(address) && (await db.$count(smsCodes, fromHere)) >= settings.SMS_ADDRESS_LIMIT;
}

/** An address that is unknown, or that of a portal or proxy on this machine. */
function standsForEveryone(address: string): boolean {
  return !isIP(address) || /^(::ffff:)?127\.|^::1$/.test(address);
}
