import { api } from "#contract/index.ts";
import { DEFAULT_REMINDERS } from "#contract/values/work-orders.ts";
import type { World } from "./world.ts";

/** An issued report and a draft for each task, and a reviewer who has asked to hear of flagged files. */
export async function addReports({ people }: World): Promise<void> {
  const { reviewer } = people;
  const [latest, ...earlier] = await reviewer.call(api.reports.tasks, {});
  if (!latest) throw new Error("The demo has no task to report on");

  const { id } = await reviewer.call(api.reports.create, { taskId: latest.id });
  await reviewer.call(api.reports.edit, {
    ...(await reviewer.call(api.reports.get, { id })),
    addressee: "示例市人民政府",
    advice: "督促有关单位按期修订或废止存在问题的文件，对尚待核实的疑似问题逐一核实，并将结果纳入下一次抽查。",
  });
  await reviewer.call(api.reports.issue, await reviewer.call(api.reports.get, { id }));
  for (const task of [latest, ...earlier]) await reviewer.call(api.reports.create, { taskId: task.id });

  await reviewer.call(api.pushes.setReminders, { ...DEFAULT_REMINDERS, repeatsWeekly: true, autoPushReport: "000" });
  await reviewer.call(api.pushes.setFlagMessages, { illFilePush: true });
}
