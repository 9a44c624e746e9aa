/** A browser asks, a phone that is signed in confirms, and that browser alone collects a session of the same user. */
import { randomInt } from "node:crypto";
import { and, eq, gt, inArray, lte, type SQL } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { callerOfSession, getUser, hashOfToken, randomToken } from "#api/identity/accounts/index.ts";
import { QR_VALID_MINUTES, type QrState } from "#contract/identity/sign-in/values.ts";
import { api } from "#contract/index.ts";
import { type NoticeKey, notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, handle, handlePublic } from "#platform/http/binding.ts";
import { qrRequests } from "#schema/identity/sign-in.ts";
import { afterFirstProof } from "./second-step.ts";

type QrRequest = typeof qrRequests.$inferSelect;

const NOT_ADMITTED = {
  waiting: "qr.waiting",
  scanned: "qr.waiting",
  // Confirmed in the instant since it was looked for.
  confirmed: "qr.waiting",
  declined: "qr.declined",
  expired: "qr.expired",
} as const satisfies Record<QrState, NoticeKey>;

export const qrHandlers: Binding[] = [
  handlePublic(api.signIn.startQr, async ({ device }, { db, client }) => {
    const secret = randomToken();
    const shown = { scanId: randomToken(16), checkNumber: String(randomInt(1000, 10_000)) };
    await db.delete(qrRequests).where(lte(qrRequests.createdAt, oldestLive()));
    await db
      .insert(qrRequests)
      .values({ ...shown, secretHash: hashOfToken(secret), device, address: client.address, state: "waiting" });
    return { ...shown, secret };
  }),

  handlePublic(api.signIn.qrState, async ({ secret }, { db }) => ({ state: await stateOf(db, secret) })),

  handle(api.signIn.scanQr, async ({ scanId }, { db }) => {
    const request = await advance(db, scanId, { state: "scanned" });
    return { ...request, askedAt: request.createdAt.toISOString() };
  }),

  handle(api.signIn.answerQr, ({ scanId, answer }, context) =>
    context.db.transaction(async () => {
      const { address } = await advance(context.db, scanId, { state: answer, answeredBy: context.caller.sessionId });
      await audit(
        context,
        "sign-in",
        notice(answer === "confirmed" ? "audit.qrConfirmed" : "audit.qrDeclined", { address }),
      );
    }),
  ),

  handlePublic(api.signIn.withQr, async ({ secret }, context) => {
    const { db } = context;
    const [request] = await db
      .delete(qrRequests)
      .where(and(heldBy(secret), eq(qrRequests.state, "confirmed")))
      .returning();
    const phone = request?.answeredBy && (await callerOfSession(context, request.answeredBy));
    if (!phone) throw new Refusal(notice(NOT_ADMITTED[await stateOf(db, secret)]));
    return afterFirstProof(context, await getUser(db, phone.userId), "qr");
  }),
];

function oldestLive(): Date {
  return new Date(Date.now() - QR_VALID_MINUTES * 60_000);
}

function heldBy(secret: string): SQL | undefined {
  return and(eq(qrRequests.secretHash, hashOfToken(secret)), gt(qrRequests.createdAt, oldestLive()));
}

async function stateOf(db: Database, secret: string): Promise<QrState> {
  const [request] = await db.select({ state: qrRequests.state }).from(qrRequests).where(heldBy(secret));
  return request?.state ?? "expired";
}

/** Changes a request that has had no answer yet. */
async function advance(db: Database, scanId: string, change: Partial<QrRequest>): Promise<QrRequest> {
  const isOpen = and(inArray(qrRequests.state, ["waiting", "scanned"]), gt(qrRequests.createdAt, oldestLive()));
  const [request] = await db
    .update(qrRequests)
    .set(change)
    .where(and(eq(qrRequests.scanId, scanId), isOpen))
    .returning();
  if (!request) throw new Refusal(notice("qr.expired"));
  return request;
}
