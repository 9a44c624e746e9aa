import { RISKS } from "#contract/common/findings.ts";
import { catalogue } from "#contract/common/wording.ts";

export const TASK_STATUSES = ["running", "paused", "finished"] as const;
export type TaskStatus = (typeof TASK_STATUSES)[number];

/** Whatever a task has received is in exactly one of these. `waiting` includes what is being read. */
export const ITEM_STATES = ["reviewed", "partial", "failed", "duplicate", "waiting"] as const;
export type ItemState = (typeof ITEM_STATES)[number];

/**
 * A document's risk under its task's standards. With no finding under those, it is `outside` if it has findings under
 * others and `unread` if part of it was not read, so that narrowing a task never makes a "none".
 */
export const TASK_RISKS = [...RISKS, "outside", "unread", "questions"] as const;
export type TaskRisk = (typeof TASK_RISKS)[number];

/** Who placed a document in its industry. */
export const INDUSTRY_SOURCES = ["keywords", "sheet", "person"] as const;

export const MAX_TASK_DOCUMENTS = 5000;
export const MAX_TASK_FILES_PER_UPLOAD = 100;
export const MAX_SAMPLE_SIZE = 2000;
export const MAX_WATCH_WORDS = 50;
export const LONGEST_WATCH_WORD = 30;
export const MAX_TASK_REGIONS = 50;

export function taskLink(id: string): string {
  return `/assignmentDetail?id=${id}`;
}

export const taskStatusNames = catalogue({
  running: { zh: "进行中", en: "Running" },
  paused: { zh: "已暂停", en: "Paused" },
  finished: { zh: "已结束", en: "Finished" },
});

export const itemStateNames = catalogue({
  reviewed: { zh: "已分析", en: "Reviewed" },
  partial: { zh: "部分未读取", en: "Partly read" },
  failed: { zh: "失败", en: "Failed" },
  duplicate: { zh: "重复", en: "Duplicate" },
  waiting: { zh: "等待中", en: "Waiting" },
});

/** Beside the names of the risk levels. */
export const noRiskLevelNames = catalogue({
  outside: { zh: "仅涉及其他标准", en: "Only under other standards" },
  questions: { zh: "仅有待核实事项", en: "Only open questions" },
  unread: { zh: "未读全，风险不明", en: "Not read whole: risk unknown" },
});

/** The columns of a ZIP's sheet that `fair-review collect` fills besides the usual ones, and its mark for a repeal. */
export const COLLECTED_HEADINGS = {
  unit: "所属单位",
  address: "采集网址",
  mainFile: "所属文件",
  mark: "网站标注",
} as const;
export const REPEALED_MARK = "已废止";
