/** A browser's socket cannot send the token, which only the portal holds. It opens with a ticket instead. */
import { randomBytes } from "node:crypto";
import { and, eq, gt, lte } from "drizzle-orm";
import type { Database } from "#platform/database/index.ts";
import { socketTickets } from "#schema/common/messages.ts";

const VALID_FOR_MS = 60_000;

export async function issueTicket(db: Database, sessionId: string): Promise<string> {
  const ticket = randomBytes(24).toString("base64url");
  await db.delete(socketTickets).where(lte(socketTickets.expiresAt, new Date()));
  await db.insert(socketTickets).values({ ticket, sessionId, expiresAt: new Date(Date.now() + VALID_FOR_MS) });
  return ticket;
}

/** Uses the ticket up, and gives the session that it was made for. */
export async function redeemTicket(db: Database, ticket: string): Promise<string | undefined> {
  const [redeemed] = await db
    .delete(socketTickets)
    .where(and(eq(socketTickets.ticket, ticket), gt(socketTickets.expiresAt, new Date())))
    .returning();
  return redeemed?.sessionId;
}
