import { type Caller, holdsAny } from "#contract/common/people.ts";
import { catalogue } from "#contract/common/wording.ts";

/** What each kind of item asks its holder to do. */
export const todoKindNames = catalogue({
  reviewSubmission: { zh: "审查送审件", en: "Review a submission" },
  mendSubmission: { zh: "修改后重新送审", en: "Revise and submit again" },
  chaseSubmission: { zh: "催报修改稿", en: "Chase a revision" },
  checkLetter: { zh: "审核建议函", en: "Check a letter" },
  signLetter: { zh: "签发建议函", en: "Sign a letter" },
  reworkLetter: { zh: "修改退回的建议函", en: "Rework a letter" },
  answerOrder: { zh: "答复工单", en: "Answer a work order" },
  checkOrder: { zh: "核验工单答复", en: "Check an order's answer" },
  chaseOrder: { zh: "催办工单", en: "Chase a work order" },
  screenComplaint: { zh: "审核举报", en: "Screen a complaint" },
  replyToComplaint: { zh: "答复举报人", en: "Reply to a complainant" },
  concludeComplaint: { zh: "办结举报", en: "Conclude a complaint" },
  adviseOnOrder: { zh: "提出专家意见", en: "Give an expert's opinion" },
  verifyDocuments: { zh: "核实分配的文件", en: "Verify assigned documents" },
  verifyCollected: { zh: "核实网站上的高风险措施", en: "Verify high-risk measures from a website" },
  answerLedger: { zh: "填报清理意见", en: "Answer for measures in a clean-up" },
  chaseLedger: { zh: "催报清理意见", en: "Chase late answers in a clean-up" },
  checkLedger: { zh: "复核保留意见", en: "Check sampled answers in a clean-up" },
  fileReturn: { zh: "填报数据", en: "File a return" },
  acceptReturn: { zh: "审核填报数据", en: "Check a return" },
  chaseReturns: { zh: "催报数据", en: "Chase late returns" },
  enterHolidays: { zh: "录入节假日", en: "Enter the holidays" },
  course: { zh: "学习课程", en: "Take a course" },
  exam: { zh: "参加考试", en: "Sit an exam" },
});

export type TodoKind = keyof typeof todoKindNames;

export function isTodoKind(kind: string): kind is TodoKind {
  return kind in todoKindNames;
}

/** An administrator, or a reviewer who sees all of the institution's files. */
export function isSectionHead({ roles, filePermission }: Pick<Caller, "roles" | "filePermission">): boolean {
  return holdsAny(roles, filePermission === 2 ? ["reviewer", "administrator"] : ["administrator"]);
}
