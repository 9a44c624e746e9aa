/** How a complaint comes in, and the tracking code that its sender follows it by. */
import { createHash, createHmac, randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { claimFiles } from "#api/common/files/index.ts";
import { secretNamed } from "#api/identity/accounts/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { complaintEndpoints } from "#contract/oversight/complaints/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import { complaintFiles, complaintSteps, receivedComplaints as received } from "#schema/oversight/complaints.ts";
import type { Received } from "./queries.ts";

type Arrival = z.output<typeof complaintEndpoints.record.input> & { institutionId: string; recorderId: string | null };
type More = { text: string; fileIds: string[] };

/** It leaves out 0, 1, I and O, which are copied wrongly. Twenty of these signs hold 100 bits. */
const CODE_SIGNS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/** Only this is stored. Case, width, spaces and dashes make no difference. */
export function digestOf(code: string): string {
  const signs = code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "");
  return createHash("sha256").update(signs).digest("hex");
}

/** Call it in a transaction. */
export async function receive(
  db: Database,
  { ticket = randomUUID(), fileIds, ...told }: Arrival,
): Promise<{ id: string; code: string }> {
  if (told.receivedOn > dayOf(new Date())) throw Refusal.ofField("receivedOn", notice("order.dayAhead"));
  const bytes = createHmac("sha256", await secretNamed(db, "complaint codes"))
    .update(JSON.stringify([ticket, told]))
    .digest();
  const signs = Array.from(bytes.subarray(0, 20), (byte) => CODE_SIGNS[byte % CODE_SIGNS.length]).join("");
  const code = signs.replace(/.{4}(?!$)/g, "$&-");
  const codeDigest = digestOf(code);
  const [added] = await db
    .insert(received)
    .values({ ...told, codeDigest })
    .onConflictDoNothing()
    .returning();
  if (added) await attach(db, added.id, fileIds, told.recorderId);
  const { id } = added ?? only(await db.select().from(received).where(eq(received.codeDigest, codeDigest)));
  return { id, code };
}

/** Late material is taken for as long as nobody has decided. Call it while holding the complaint. */
export async function addMore(
  db: Database,
  { id, state }: Received,
  more: More,
  authorId: string | null,
): Promise<Received> {
  if (state !== "asked") throw new Refusal(notice("complaint.wrongState"));
  await attach(db, id, more.fileIds, authorId);
  await db.insert(complaintSteps).values({ complaintId: id, kind: "supplied", text: more.text, authorId });
  const changes = { state: "waiting", completeBy: null, completedOn: dayOf(new Date()) } as const;
  return only(await db.update(received).set(changes).where(eq(received.id, id)).returning());
}

async function attach(db: Database, complaintId: string, fileIds: string[], uploaderId: string | null): Promise<void> {
  for (const { id: fileId } of await claimFiles(db, fileIds, uploaderId, "complaint"))
    await db.insert(complaintFiles).values({ complaintId, fileId });
}
