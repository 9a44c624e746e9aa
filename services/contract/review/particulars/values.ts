/** What people record about a review, and how it ends. Papers take the Chinese names, and screens either. */
import { officialDate } from "#contract/common/calendar.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { Stage } from "../documents/values.ts";

export const DOCUMENT_TYPES = [1, 2, 3, 4] as const;
export type DocumentType = (typeof DOCUMENT_TYPES)[number];

export const documentTypeNames = catalogue({
  1: { zh: "规章", en: "Regulation" },
  2: { zh: "规范性文件", en: "Normative document" },
  3: { zh: "一般性文件", en: "General document" },
  4: { zh: "其他政策措施", en: "Other policy measure" },
});

export const CONSULTED = ["stakeholders", "public", "experts"] as const;

export const consultedNames = catalogue({
  stakeholders: { zh: "利害关系人", en: "Interested parties" },
  public: { zh: "社会公众", en: "The public" },
  experts: { zh: "专家或第三方机构", en: "Experts or a third party" },
});

export const EXCEPTION_GROUNDS = [1, 2, 3, 4] as const;
export type ExceptionGround = (typeof EXCEPTION_GROUNDS)[number];

export const groundNames = catalogue({
  1: { zh: "国家安全和发展利益", en: "National security" },
  2: { zh: "科技进步和自主创新", en: "Technology innovation" },
  3: { zh: "社会公共利益", en: "Public interest" },
  4: { zh: "其他法定情形", en: "Other, as the law provides" },
});

/**
 * What article 29 of the 实施办法 has a conclusion state. At least one of `endsOn` and `endCondition` is given. One
 * that release 0.1 stored has neither `effect` nor `termReason`.
 */
export type Exception = {
  ground: ExceptionGround;
  effect?: string;
  reasons: string;
  noAlternative: string;
  endsOn: string | null;
  endCondition: string | null;
  termReason?: string;
};

/** An exception as letters and forms state it. */
export function exceptionParagraphs(exception: Exception): string[] {
  const { ground, effect, reasons, noAlternative, endsOn, endCondition, termReason } = exception;
  return [
    ...(effect ? [`排除、限制竞争的效果：${effect}`] : []),
    `适用情形：${groundNames[ground].zh}。`,
    `适用理由：${reasons}`,
    `没有影响更小的替代方案的理由：${noAlternative}`,
    ...(endsOn ? [`实施期限：至${officialDate(endsOn)}止。`] : []),
    ...(endCondition ? [`终止条件：${endCondition}`] : []),
    ...(termReason ? [`实施期限或者终止条件的合理性：${termReason}`] : []),
  ];
}

/** How many days before an exception ends its reminders come. */
export const EXCEPTION_REMINDER_DAYS = [30, 7] as const;

export const LONGEST_STATEMENT = 5000;

export const CONCLUSIONS = ["compliant", "revise", "exception", "withhold"] as const;
export type Conclusion = (typeof CONCLUSIONS)[number];

export const conclusionNames = catalogue({
  compliant: { zh: "符合审查标准", en: "Compliant" },
  revise: { zh: "修改后出台", en: "Issue after revision" },
  exception: { zh: "适用例外规定", en: "An exception applies" },
  withhold: { zh: "不得出台", en: "Do not issue" },
});

export function conclusionSentence(conclusion: Conclusion, stage: Stage): string {
  const isDraft = stage === "draft";
  return {
    compliant: "该文件符合公平竞争审查标准。",
    revise: `该文件应当按审查意见修改${isDraft ? "后再行出台" : ""}。`,
    exception: `该文件适用《公平竞争审查条例》第十二条的例外规定，可以${isDraft ? "出台" : "继续施行"}。`,
    withhold: `该文件违反公平竞争审查标准且不适用例外规定，${isDraft ? "按现有内容不得出台" : "建议废止或者停止执行"}。`,
  }[conclusion];
}

export function particularsLink(documentId: string): string {
  return `/particulars?id=${documentId}`;
}
