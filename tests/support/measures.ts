import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { untilTaskReviewed, uploadFile, uploadToTask } from "#server/direct-client.ts";
import { LOCAL_REWARD, NAMED_SUPPLIER } from "./documents.ts";

// The engine raises the first as measures-19-3 (costs) and the second as measures-11-1 (market access), both high.
export const textOf = (title, ...clauses) =>
  [title, ...clauses.map((each, at) => `第${"一二"[at]}条 ${each}`)].join("\n");
/** Enough lawful text for a revision that keeps it to resemble the original. */
export const CLOSING = "\n本文件由市政府办公室负责解释，自印发之日起施行，此前规定与本文件不一致的，以本文件为准。";
export const BOTH = [LOCAL_REWARD, NAMED_SUPPLIER];
export const inForce = { stage: "in-force" };

export const decide = (user, { id: findingId }, decision) =>
  user.call(api.documents.decide, { findingId, decision, rejection: "不构成限制" });

export async function untilAnalysed(user, id) {
  for await (const _ of user.stream(api.files.watchProgress, { ids: [id] }));
  return id;
}

export async function revise(user, id, text) {
  const fileId = await uploadFile(user, "修订.txt", text);
  return untilAnalysed(user, (await user.call(api.documents.revise, { id, fileId, noStateSecrets: true })).documentId);
}

async function onlyItemOf(user, taskId) {
  await untilTaskReviewed(user, taskId);
  const [item] = (await user.call(api.tasks.items, { id: taskId })).records;
  return { ...item, taskId, findings: await user.call(api.documents.findings, { id: item.documentId }) };
}

export async function spotCheck(user, fields = {}) {
  const { id } = await user.call(api.tasks.create, { name: "抽查", ...fields });
  await user.call(api.tasks.drawSample, { id, size: 1 });
  return onlyItemOf(user, id);
}

export async function collect(user, text, correction) {
  const { id } = await user.call(api.tasks.create, { name: "归集" });
  await uploadToTask(user, id, "措施.txt", text);
  const item = await onlyItemOf(user, id);
  await user.call(api.tasks.correctItem, { id, itemId: item.id, ...correction });
  return item;
}

export async function order(user, unit, documentId, { id }) {
  const asked = { title: "整改", request: "请处理", unitId: unit.id, dueOn: dayOf(new Date()) };
  return (await user.call(api.workOrders.issue, { ...asked, documentId, findingIds: [id] })).id;
}

export async function answer(user, id, text) {
  const revisedFileId = await uploadFile(user, "整改稿.txt", text);
  await user.call(api.workOrders.answer, { id, handling: 1, text: "已修订", revisedFileId, noStateSecrets: true });
  return untilAnalysed(user, (await user.call(api.workOrders.get, { id })).revision.id);
}

/** Without what is zero. */
export const counted = (tally) => Object.fromEntries(Object.entries(tally).filter(([, value]) => value !== 0));
