/** The kinds of work that statistics count. */
import { catalogue } from "#contract/common/wording.ts";

export const WORK_KINDS = ["measures", "checks", "decisions", "submissions", "letters", "orders", "answers"] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

export const GROUPINGS = ["institution", "department", "user"] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** In place of a department's or user's id: the work that has none. */
export const NOBODY = "none";

/** In place of a rule's id: every finding that no person raised. */
export const ANY_RULE = "any";

export const workNames = catalogue({
  measures: { zh: "审查措施", en: "Measures reviewed" },
  checks: { zh: "任务文件", en: "Documents in tasks" },
  decisions: { zh: "核实问题", en: "Findings decided" },
  submissions: { zh: "办理送审", en: "Submissions answered" },
  letters: { zh: "建议函", en: "Letters issued" },
  orders: { zh: "下发工单", en: "Work orders issued" },
  answers: { zh: "答复工单", en: "Work orders answered" },
});

/** The kinds that someone waits for, and so have a turnaround. */
export const turnaroundNames = catalogue({
  decisions: { zh: "核实用时", en: "Upload to decision" },
  submissions: { zh: "办理用时", en: "Submission to answer" },
  answers: { zh: "答复用时", en: "Order to answer" },
});

export function hasTurnaround(kind: WorkKind): kind is keyof typeof turnaroundNames {
  return kind in turnaroundNames;
}

export const groupingNames = catalogue({
  institution: { zh: "机构", en: "Institution" },
  department: { zh: "部门", en: "Department" },
  user: { zh: "人员", en: "User" },
});

/** For the screens and the exported sheet alike. */
export const statisticsWords = catalogue({
  title: { zh: "统计分析", en: "Statistics" },
  total: { zh: "合计", en: "Total" },
  ownLevel: { zh: "{name}（本级）", en: "{name} (itself)" },
  noDepartment: { zh: "未分部门或已调离", en: "No department, or since moved" },
  noUser: { zh: "由上级上传", en: "Uploaded by a supervisor" },
  allTime: { zh: "全部时间", en: "All time" },
  rule: { zh: "规则", en: "Rule" },
  check: { zh: "数值核对和经确认的核实事项", en: "Checks: figures, and confirmed questions" },
  scorer: { zh: "评分模型（无对应规则）", en: "The scorer (no rule)" },
  model: { zh: "大模型（无对应规则）", en: "The language model (no rule)" },
  retiredRule: { zh: "已停用的规则", en: "A rule that is no longer in use" },
  localRule: { zh: "{name}（{owner}的本地规则）", en: "{name} (a local rule of {owner})" },
  othersRule: { zh: "其他机构的本地规则", en: "A local rule of another institution" },
  confirmed: { zh: "已确认", en: "Confirmed" },
  rejected: { zh: "已排除", en: "Rejected" },
  ofThoseRejected: { zh: "其中排除", en: "Of those, rejected" },
  decided: { zh: "已核实", en: "Decided" },
  rejectedShare: { zh: "排除比例", en: "Share rejected" },
  reviewersOnly: { zh: "仅审查人员和管理员", en: "Reviewers and administrators only" },
});
