import type { Task } from "#api/oversight/tasks/index.ts";
import { dayOf, officialDate } from "#contract/common/calendar.ts";
import { CATEGORIES, categoryNames } from "#contract/common/findings.ts";
import { documentTypeNames } from "#contract/review/particulars/values.ts";

/** Says in Chinese when the check was made, which documents it was meant for, and how many others it counts. */
export function describeScope(task: Task, { outside, unknown }: { outside: number; unknown: number }): string {
  const { name, createdAt, finishedAt, regions, periodFrom, periodTo, documentTypes, categories } = task;
  const issued = [periodFrom && `自${officialDate(periodFrom)}起`, periodTo && `至${officialDate(periodTo)}止`];
  const sentences = [
    [
      `本报告统计“${name}”任务接收的文件`,
      `任务于${officialDate(dayOf(createdAt))}开始`,
      finishedAt && `${officialDate(dayOf(finishedAt))}结束`,
    ],
    [
      regions.length > 0 && `任务地区为${regions.map(({ label }) => label.replaceAll("/", "")).join("、")}`,
      issued.some(Boolean) && `审查对象为${issued.filter(Boolean).join("")}印发的文件`,
      documentTypes.length > 0 && `文件类型为${documentTypes.map((each) => documentTypeNames[each].zh).join("、")}`,
      categories.length < CATEGORIES.length &&
        `仅适用${categories.map((each) => categoryNames[each].zh).join("、")}方面的审查标准`,
    ],
    [
      outside > 0 && `有${outside}份文件不在上述范围内`,
      unknown > 0 && `有${unknown}份文件因未记录制定机关、发文日期或类型而无法判断是否在上述范围内`,
      outside + unknown > 0 && "已一并计入下列统计",
    ],
  ];
  return sentences.map((clauses) => (clauses.some(Boolean) ? `${clauses.filter(Boolean).join("，")}。` : "")).join("");
}
