import { randomInt } from "node:crypto";
import { and, desc, eq, inArray, lte } from "drizzle-orm";
import { hashOfToken } from "#api/identity/accounts/index.ts";
import { DAY_MS } from "#api/identity/rate-limits/index.ts";
import { type CodePurpose, maskPhone, SMS_CODE } from "#contract/identity/sign-in/values.ts";
import { type Notice, type NoticeKey, notice, Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { smsGateway } from "#platform/sms/index.ts";
import { smsCodes } from "#schema/identity/sign-in.ts";
import { limitReached } from "./code-limits.ts";
import { findUserByPhone } from "./phones.ts";
import { recordAttempt } from "./trail.ts";

const NOT_SENT = {
  throttled: "sms.tooManyForPhone",
  failed: "sms.failed",
  unconfirmed: "sms.unconfirmed",
} as const satisfies Record<string, NoticeKey>;

/** Gives the code's uuid. It goes out whether or not the phone has an account, so that asking reveals nothing. */
export async function sendCode(context: PublicContext, phone: string, purpose: CodePurpose): Promise<string> {
  const { db, settings, client, log } = context;
  const gateway = smsGateway(settings);
  if (!gateway) throw new Refusal(notice("sms.notSetUp"));
  const code = String(randomInt(10 ** SMS_CODE.length)).padStart(SMS_CODE.length, "0");

  // The row is written first, so that requests which arrive together see each other.
  const { id } = await db.transaction(async () => {
    await db.lock("sending a code");
    const limit = await limitReached(context, phone, purpose);
    if (limit) throw new Refusal(limit);
    const codeHash = hashOfToken(phone + code);
    return only(
      await db
        .insert(smsCodes)
        .values({ phone, purpose, codeHash, state: "sending", address: client.address })
        .returning(),
    );
  });

  const delivery = await gateway({ phone, code, purpose });
  const mayArrive = delivery.outcome === "sent" || delivery.outcome === "unconfirmed";
  await db
    .update(smsCodes)
    .set({ state: mayArrive ? "sent" : "failed" })
    .where(eq(smsCodes.id, id));
  if (delivery.outcome === "sent") return id;
  log.error("code not sent", delivery.cause, { gateway: settings.SMS_GATEWAY, requestId: client.requestId });
  throw new Refusal(notice(NOT_SENT[delivery.outcome]));
}

type Offer = { phone: string; purpose: CodePurpose; code: string; uuid?: string };

/** Uses the code up, or refuses on `field`. Only the latest code of a phone and purpose counts. */
export async function spendCode(context: PublicContext, offer: Offer, field = "code"): Promise<void> {
  const { db } = context;
  const fault = await db.transaction(() => tryCode(db, offer));
  if (!fault) return;
  const who = (await findUserByPhone(db, offer.phone)) ?? maskPhone(offer.phone);
  await recordAttempt(context, who, notice("audit.wrongCode"));
  throw Refusal.ofField(field, fault);
}

async function tryCode(db: Database, { phone, purpose, code, uuid }: Offer): Promise<Notice | undefined> {
  await db.lock(`code of ${phone}`);
  const [latest] = await db
    .select()
    .from(smsCodes)
    .where(and(eq(smsCodes.phone, phone), eq(smsCodes.purpose, purpose), inArray(smsCodes.state, ["sent", "used"])))
    .orderBy(desc(smsCodes.createdAt))
    .limit(1);
  const isLive =
    latest?.state === "sent" &&
    latest.wrongTries < SMS_CODE.tries &&
    Date.now() - latest.createdAt.getTime() < SMS_CODE.validMinutes * 60_000;
  if (!isLive || (uuid && uuid !== latest.id)) return notice("sms.codeSpent");

  const isRight = latest.codeHash === hashOfToken(phone + code);
  await db
    .update(smsCodes)
    .set(isRight ? { state: "used" } : { wrongTries: latest.wrongTries + 1 })
    .where(eq(smsCodes.id, latest.id));
  return isRight ? undefined : notice("sms.codeWrong");
}

export async function forgetOldCodes(db: Database, now: Date): Promise<void> {
  await db.delete(smsCodes).where(lte(smsCodes.createdAt, new Date(now.getTime() - DAY_MS)));
}
