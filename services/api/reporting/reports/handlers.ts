import { desc, eq } from "drizzle-orm";
import { reminderSettingsOf, saveReminderSettings } from "#api/common/messages/index.ts";
import { getUser } from "#api/identity/accounts/index.ts";
import { taskManagedBy } from "#api/oversight/tasks/index.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Binding, handle, handlePublicDownload } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { tasks } from "#schema/oversight/tasks.ts";
import { mayReport, reportToSee } from "./access.ts";
import { pageOfCases } from "./cases.ts";
import { editCase, editReport, issueReport, printCase, refreshReport, removeReport } from "./editing.ts";
import { exportReport } from "./exports.ts";
import { makeAnnualReport, makeTaskReport } from "./making.ts";
import { getReport, listReports } from "./queries.ts";
import { signLink } from "./signed-links.ts";

const { reports, pushes } = api;

export const handlers: Binding[] = [
  handle(reports.list, (query, context) => listReports(context, query)),
  handle(reports.tasks, (_, { db, caller }) =>
    db
      .select({ id: tasks.id, name: tasks.name })
      .from(tasks)
      .where(taskManagedBy(caller))
      .orderBy(desc(tasks.createdAt)),
  ),
  handle(reports.create, async ({ taskId }, context) => ({ id: await makeTaskReport(context, taskId) })),
  handle(reports.createAnnual, async (period, context) => ({ id: await makeAnnualReport(context, period) })),
  handle(reports.get, ({ id }, context) => getReport(context, id)),
  handle(reports.savedCases, async (query, { db, caller }) => {
    await reportToSee(db, caller, query.id);
    return pageOfCases(db, caller, query, "saved");
  }),
  handle(reports.draftedCases, async (query, { db, caller }) => {
    await reportToSee(db, caller, query.id);
    return pageOfCases(db, caller, query, "drafted");
  }),
  handle(reports.edit, (edit, context) => editReport(context, edit)),
  handle(reports.editCase, (edit, context) => editCase(context, edit)),
  handle(reports.printCase, (choice, context) => printCase(context, choice)),
  handle(reports.refresh, ({ id }, context) => refreshReport(context, id)),
  handle(reports.issue, (seen, context) => issueReport(context, seen)),
  handle(reports.remove, ({ id }, context) => removeReport(context, id)),

  handle(reports.signLink, async ({ id, export: what }, { db, caller }) => {
    await reportToSee(db, caller, id);
    return signLink(db, what, id, caller.userId);
  }),
  handlePublicDownload(reports.exportPdf, (link, context) => exportReport(context, "pdf", link)),
  handlePublicDownload(reports.exportDocx, (link, context) => exportReport(context, "docx", link)),
  handlePublicDownload(reports.exportCases, (link, context) => exportReport(context, "cases", link)),

  handle(pushes.reminders, async (_, { db, caller: { userId } }) => ({
    ...(await reminderSettingsOf(db, userId)),
    autoPushReport: (await getUser(db, userId)).reportCycles,
  })),
  handle(pushes.setReminders, ({ autoPushReport, ...reminders }, { db, caller }) =>
    db.transaction(async () => {
      if (autoPushReport.includes("1") && !mayReport(caller)) throw new Refusal(notice("access.denied"));
      await db.update(users).set({ reportCycles: autoPushReport }).where(eq(users.id, caller.userId));
      await saveReminderSettings(db, caller.userId, reminders);
    }),
  ),
  handle(pushes.setFlagMessages, async ({ illFilePush }, { db, caller }) => {
    await db.update(users).set({ wantsFlagMessages: illFilePush }).where(eq(users.id, caller.userId));
  }),
];
