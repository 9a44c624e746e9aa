import { dayOf } from "#contract/common/calendar.ts";
import { DEFAULT_REMINDERS } from "#contract/common/messages/values.ts";
import { daysOf } from "#contract/common/periods.ts";
import { api } from "#contract/index.ts";
import { yearOf } from "#engine/working-days.ts";
import type { World } from "./world.ts";

/** An issued report on the latest task, drafts on the latest three and on last year, and a reviewer who has asked to hear of flagged files. */
export async function addReports(world: World): Promise<void> {
  const { reviewer } = world.people;
  const [latest, ...earlier] = await reviewer.call(api.reports.tasks, {});
  if (!latest) throw new Error("The demo has no task to report on");
  await rectifyOne(world, latest.id);

  const { id } = await reviewer.call(api.reports.create, { taskId: latest.id });
  await reviewer.call(api.reports.edit, {
    ...(await reviewer.call(api.reports.get, { id })),
    addressee: "示例市人民政府",
    advice: "督促有关单位按期修订或废止存在问题的文件，对尚待核实的疑似问题逐一核实，并将结果纳入下一次抽查。",
  });
  await reviewer.call(api.reports.issue, await reviewer.call(api.reports.get, { id }));
  for (const task of [latest, ...earlier.slice(0, 2)]) await reviewer.call(api.reports.create, { taskId: task.id });

  await reviewer.call(api.reports.createAnnual, daysOf(yearOf(dayOf(new Date())) - 1));

  await reviewer.call(api.pushes.setReminders, { ...DEFAULT_REMINDERS, repeatsWeekly: true, autoPushReport: "000" });
  await reviewer.call(api.pushes.setFlagMessages, { illFilePush: true });
}

/** Takes one of the task's documents through a work order, so that the report has a rectification to tell of. */
async function rectifyOne({ people: { reviewer, drafter }, offices }: World, taskId: string): Promise<void> {
  const { records } = await reviewer.call(api.tasks.items, { id: taskId, decision: "confirmed" });
  const documentId = records.find(({ unit }) => unit?.id === offices.commerce.id)?.documentId;
  if (!documentId) throw new Error("The demo's task has no confirmed finding against the commerce bureau");
  const { title, findings } = await reviewer.call(api.workOrders.subject, { documentId });
  const { id } = await reviewer.call(api.workOrders.issue, {
    title: `《${title}》整改`,
    request: "请停止执行与企业迁入挂钩的奖励，并反馈处理方式。",
    documentId,
    findingIds: findings.map((finding) => finding.id),
    unitId: offices.commerce.id,
    dueOn: dayOf(new Date()),
  });
  await drafter.call(api.workOrders.answer, { id, handling: 2, text: "已发文废止，并在政府网站公告。" });
  const { version } = await reviewer.call(api.workOrders.get, { id });
  await reviewer.call(api.workOrders.close, { id, version, outcome: 4, text: "经核对，该文件已废止。" });
}
