/** The ledger's enumerations, with the other words that offices use for their values. */

import { GOVERNMENT_LEVELS, type GovernmentLevel, governmentLevelNames } from "#contract/common/people.ts";
import type { Language } from "#contract/common/wording.ts";
import {
  HANDLINGS,
  type Handling,
  handlingNames,
  outcomeNames,
  VERIFICATION_OUTCOMES,
  type VerificationOutcome,
} from "#contract/oversight/work-orders/values.ts";
import { noveltyNames } from "#contract/reporting/returns/values.ts";
import { STAGES, type Stage } from "#contract/review/documents/values.ts";
import {
  DOCUMENT_TYPES,
  type DocumentType,
  documentTypeNames,
  EXCEPTION_GROUNDS,
  type ExceptionGround,
  groundNames,
} from "#contract/review/particulars/values.ts";
import type { Enumeration } from "./typed-values.ts";

const OTHER = ["其他", "其它", "other"];

export const LEDGER_CHOICES: {
  stage: Enumeration<Stage>;
  documentType: Enumeration<DocumentType>;
  governmentLevel: Enumeration<GovernmentLevel>;
  handling: Enumeration<Handling>;
  outcome: Enumeration<VerificationOutcome>;
  circumstance: Enumeration<ExceptionGround>;
} = {
  stage: {
    values: STAGES,
    names: noveltyNames,
    aliases: { draft: ["新增", "草案", "增量政策", "draft"], "in-force": ["现行", "现行有效", "存量政策", "in force"] },
  },
  documentType: {
    values: DOCUMENT_TYPES,
    names: documentTypeNames,
    aliases: { 1: ["政府规章"], 2: ["行政规范性文件"], 3: ["一般文件"], 4: [...OTHER, "其它政策措施"] },
  },
  governmentLevel: {
    values: GOVERNMENT_LEVELS,
    names: governmentLevelNames,
    aliases: { 1: ["省"], 2: ["市", "地市级"], 3: ["县", "区级", "区县级", "县区级"], 4: ["乡镇", "乡级", "镇级"] },
  },
  handling: {
    values: HANDLINGS,
    names: handlingNames,
    aliases: { 1: ["修改", "已修订", "已修改"], 2: ["已废止"], 3: ["停止执行", "已终止执行"], 4: OTHER },
  },
  outcome: {
    values: VERIFICATION_OUTCOMES,
    names: outcomeNames,
    aliases: {
      1: ["移送", "移交外部门"],
      2: ["确认存在问题", "确认问题"],
      3: ["中止核查", "终止核查"],
      4: ["督促修改或废止", "督促整改"],
    },
  },
  circumstance: {
    values: EXCEPTION_GROUNDS,
    names: groundNames,
    aliases: { 1: ["国家安全"], 2: ["科技创新", "科技进步"], 3: ["公共利益"], 4: OTHER },
  },
};

/** 1 Revise; 2 Repeal; … */
export function listChoices<Value extends string | number>(
  { values, names }: Enumeration<Value>,
  language: Language,
): string {
  return values.map((value, index) => `${index + 1} ${names[value][language]}`).join(language === "zh" ? "；" : "; ");
}
