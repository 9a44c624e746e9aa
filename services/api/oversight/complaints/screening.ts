/** What the receiving office does with a complaint, before and after its work order. */
import { eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { downloadFile } from "#api/common/files/index.ts";
import { deadlineAfter } from "#api/common/working-days/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type ComplaintState, complaintLink, UNSCREENED } from "#contract/oversight/complaints/values.ts";
import { WORKING_DAYS_TO_COMPLETE } from "#contract/oversight/work-orders/values.ts";
import { type Binding, type Context, handle, handleDownload } from "#platform/http/binding.ts";
import { complaintFiles, complaintSteps, receivedComplaints as received } from "#schema/oversight/complaints.ts";
import { complaintToSee, describeComplaint, listComplaints, type Received } from "./queries.ts";
import { addMore, receive } from "./receiving.ts";

const calls = api.complaints;

export const screeningHandlers: Binding[] = [
  handle(calls.list, (paging, { db, caller }) => listComplaints(db, caller, paging)),
  handle(calls.get, async ({ id }, { db, caller }) => describeComplaint(db, await complaintToSee(db, caller, id))),

  handle(calls.record, (told, context) => {
    const { db, caller } = context;
    return db.transaction(async () => {
      const recorded = await receive(db, { ...told, institutionId: caller.institutionId, recorderId: caller.userId });
      await audit(context, "change", notice("audit.complaint.recorded"), complaintLink(recorded.id));
      return recorded;
    });
  }),

  handle(calls.askForMore, ({ id, text }, context) =>
    decide(context, id, UNSCREENED, async () => {
      const { day } = await deadlineAfter(context.db, dayOf(new Date()), WORKING_DAYS_TO_COMPLETE);
      return { kind: "asked", text, completeBy: day };
    }),
  ),

  handle(calls.recordMore, ({ id, ...more }, context) => {
    const { db, caller } = context;
    return db.transaction(async () => {
      await addMore(db, await complaintToSee(db, caller, id), more, caller.userId);
      await audit(context, "change", notice("audit.complaint.supplied"), complaintLink(id));
    });
  }),

  handle(calls.transfer, ({ id, text }, context) =>
    decide(context, id, UNSCREENED, async () => ({ kind: "transferred", text })),
  ),

  handle(calls.decline, ({ id, text, ground }, context) =>
    decide(context, id, UNSCREENED, async ({ completeBy, completedOn }) => {
      if (ground === "uncompleted" && !(completeBy && completeBy < dayOf(new Date())))
        throw Refusal.ofField("ground", notice("complaint.notLapsed"));
      if (ground === "unclear" && (completeBy || !completedOn))
        throw Refusal.ofField("ground", notice("complaint.notSupplied"));
      return { kind: "declined", text, ground };
    }),
  ),

  handle(calls.reply, ({ id, text }, context) =>
    decide(context, id, ["accepted"], async (complaint) => {
      if (!(await describeComplaint(context.db, complaint)).isReplyDue)
        throw new Refusal(notice("complaint.notConcluded"));
      return { kind: "replied", text };
    }),
  ),

  handleDownload(calls.download, async ({ id }, context) => {
    const { db, caller } = context;
    const [file] = await db.select().from(complaintFiles).where(eq(complaintFiles.fileId, id));
    if (!file) throw new Refusal(notice("record.notFound"));
    await complaintToSee(db, caller, file.complaintId);
    await audit(context, "download", notice("audit.complaint.downloaded"), complaintLink(file.complaintId));
    return downloadFile(context, id);
  }),
];

type Decision = Pick<typeof complaintSteps.$inferInsert, "text" | "completeBy" | "ground"> & {
  kind: Exclude<ComplaintState, "waiting">;
};

/** Takes one step on a complaint that is in one of the states `from`. The step's kind is its new state. */
export function decide(
  context: Context,
  id: string,
  from: readonly ComplaintState[],
  make: (complaint: Received) => Promise<Decision>,
): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const complaint = await complaintToSee(db, caller, id);
    if (!from.includes(complaint.state)) throw new Refusal(notice("complaint.wrongState"));
    const step = await make(complaint);
    await db.insert(complaintSteps).values({ ...step, complaintId: id, authorId: caller.userId });
    await db
      .update(received)
      .set({ state: step.kind, completeBy: step.completeBy ?? null })
      .where(eq(received.id, id));
    await audit(context, "decision", notice(`audit.complaint.${step.kind}`), complaintLink(id));
  });
}
