import { and, desc, eq, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { downloadFile, getFile } from "#api/common/files/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { type Caller, isRootAdministrator } from "#contract/common/people.ts";
import type { Feedback } from "#contract/identity/feedback/endpoints.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { isWithinDays, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { type Binding, handle, handleDownload, handlePublic } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { feedback } from "#schema/identity/feedback.ts";
import { screenshotType, sendFeedback, sendVisitorFeedback } from "./sending.ts";

export const handlers: Binding[] = [
  handle(api.feedback.send, (note, context) => sendFeedback(context, note)),
  handlePublic(api.feedback.sendAsVisitor, (note, context) => sendVisitorFeedback(context, note)),
  handle(api.feedback.listOwn, (paging, { db, caller }) => list(db, eq(feedback.authorId, caller.userId), paging)),

  handle(api.feedback.inbox, (query, { db, caller }) => {
    const shown = query.show && (query.show === "open" ? isNull : isNotNull)(feedback.answer);
    return list(db, and(inInboxOf(caller), shown, isWithinDays(feedback.createdAt, query)), query);
  }),

  handle(api.feedback.answer, ({ id, answer }, context) => {
    const { db, caller } = context;
    return db.transaction(async () => {
      const [note] = await db
        .select()
        .from(feedback)
        .where(and(eq(feedback.id, id), inInboxOf(caller)))
        .for("update");
      if (!note) throw new Refusal(notice("record.notFound"));
      if (note.answer === answer) return;
      if (note.answer) throw Refusal.ofField("answer", notice("feedback.alreadyAnswered", { answer: note.answer }));
      await db.update(feedback).set({ answer, answeredAt: new Date() }).where(eq(feedback.id, id));
      await audit(context, "administration", notice("audit.feedbackAnswered"));
      if (note.authorId)
        await sendMessage(context, [note.authorId], {
          what: notice("message.feedbackAnswered"),
          link: "/feedback#sent",
        });
    });
  }),

  handleDownload(api.feedback.screenshot, async ({ id }, context) => {
    const { db, caller } = context;
    const [note] = await db
      .select()
      .from(feedback)
      .where(and(eq(feedback.id, id), or(eq(feedback.authorId, caller.userId), inInboxOf(caller))));
    if (!note?.screenshotId) throw new Refusal(notice("record.notFound"));
    const mediaType = await screenshotType(context, await getFile(db, note.screenshotId));
    return { ...(await downloadFile(context, note.screenshotId)), mediaType };
  }),
];

/** An administrator answers their own institution and those beneath. The root's also answers visitors and trials. */
function inInboxOf(caller: Caller): SQL {
  if (isRootAdministrator(caller) && !caller.power) return sql`true`;
  return caller.roles.includes("administrator")
    ? isAtOrBeneath(feedback.institutionId, caller.institutionId)
    : sql`false`;
}

async function list(db: Database, matching: SQL | undefined, paging: Paging): Promise<Page<Feedback>> {
  const rows = await db
    .select({ note: feedback, authorName: users.displayName })
    .from(feedback)
    .leftJoin(users, eq(users.id, feedback.authorId))
    .where(matching)
    .orderBy(desc(feedback.createdAt))
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  const records = rows.map(({ note, authorName }) => ({
    ...note,
    authorName,
    hasScreenshot: note.screenshotId !== null,
    createdAt: note.createdAt.toISOString(),
    answeredAt: note.answeredAt?.toISOString() ?? null,
  }));
  return { records, total: await db.$count(feedback, matching) };
}
