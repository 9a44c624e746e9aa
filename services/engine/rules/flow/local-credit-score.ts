import { MONEY } from "../../concepts/benefits.ts";
import { POINTS } from "../../concepts/bidding.ts";
import { anyOf, sentence } from "../../concepts/concept.ts";
import { ONLY } from "../../concepts/demands.ts";
import {
  INSURED_LOCALLY,
  LOCAL_BRANCH,
  LOCAL_FIRM,
  LOCAL_RECORD,
  OUTSIDE_FIRM,
  REGISTERED_LOCALLY,
  TAXED_LOCALLY,
} from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

const CREDIT_RATING = anyOf(
  "(?:信用|诚信)(?:综合)?(?:评价|评分|等级|得分|分|加分|评定|评级|考核|积分) 良好(?:行为|信用)",
);

export const localCreditScore: Rule = {
  id: "local-credit-score",
  summary: "信用评价计入本地业绩或本地纳税",
  standards: {
    policy: ["measures-15-4", "tender-9-2"],
    procurement: ["procurement-20-5"],
    tender: ["bidding-32-4", "tender-9-2"],
  },
  risk: "high",
  signs: [
    {
      words: anyOf(LOCAL_RECORD, TAXED_LOCALLY, INSURED_LOCALLY, REGISTERED_LOCALLY, LOCAL_BRANCH),
      with: [anyOf(POINTS, CREDIT_RATING, ONLY)],
      near: [CREDIT_RATING],
      unless: MONEY,
    },
    {
      words: sentence(anyOf(OUTSIDE_FIRM, LOCAL_FIRM), 16, CREDIT_RATING, 12, "\\d+分 [A-D]级 最低 下调 降 加"),
      weak: true,
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款将“{words}”计入信用评价，外地经营者难以取得同等得分，进而影响其参加采购、招标。",
  suggestion: "建议删除信用评价指标中的地域因素，对各地经营者的业绩、奖项和守信记录适用同一标准。",
  unlawful: ["施工企业信用评价中，在本市纳税每满100万元加1分。", "外地企业的资质在信用评价中降一个等级折算。"],
  lawful: ["施工企业信用评价结果每年公布一次。"],
};
