import { eq } from "drizzle-orm";
import { copyFiles } from "#api/common/files/index.ts";
import type { Acceptance } from "#api/oversight/work-orders/index.ts";
import { UNSCREENED } from "#contract/oversight/complaints/values.ts";
import { receivedComplaints as received } from "#schema/oversight/complaints.ts";
import { describeComplaint } from "./queries.ts";
import { decide } from "./screening.ts";

/** Hands a complaint to its work order, with copies of its files, which the order withholds and seals. */
export function accept({ context, id, issue }: Acceptance): Promise<void> {
  const { db, caller } = context;
  return decide(context, id, UNSCREENED, async (complaint) => {
    const { complainant, contact, receivedOn, completedOn } = complaint;
    const { files, steps } = await describeComplaint(db, complaint);
    const supplied = steps.filter(({ kind }) => kind === "supplied").map(({ text }) => text);
    const wording = [complaint.subject, complaint.wording, ...supplied].join("\n\n");
    const copies = await copyFiles(
      context,
      files.map((file) => file.id),
      caller.userId,
      null,
    );
    const orderId = await issue({ complainant, contact, wording, receivedOn, completedOn }, [...copies.values()]);
    await db.update(received).set({ orderId }).where(eq(received.id, id));
    return { kind: "accepted" };
  });
}
