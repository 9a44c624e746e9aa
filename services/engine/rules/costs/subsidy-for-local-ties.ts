import { BENEFIT, MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { ELIGIBILITY } from "../../concepts/demands.ts";
import {
  COUNTED_LOCALLY,
  IN_STATISTICS,
  LOCAL,
  LOCAL_BRANCH,
  MOVED_IN,
  REGISTERED_LOCALLY,
  TAXED_LOCALLY,
} from "../../concepts/locality.ts";
import { FIRM } from "../../concepts/parties.ts";
import { REGISTERED_ANYWHERE } from "../rewrites.ts";
import type { Rule } from "../rule.ts";

const LOCAL_TIE = anyOf(TAXED_LOCALLY, COUNTED_LOCALLY, MOVED_IN);
const SEAT_AND_TAX = phrase("注册地? 登记", 4, "税务 纳税 税收 统计");

export const subsidyForLocalTies: Rule = {
  id: "subsidy-for-local-ties",
  summary: "A subsidy requires moving in, or registering, paying tax or reporting locally",
  standards: { policy: ["measures-19-3"] },
  risk: "high",
  signs: [
    { words: LOCAL_TIE, with: [BENEFIT] },
    { words: anyOf(TAXED_LOCALLY, COUNTED_LOCALLY), near: [anyOf(BENEFIT, ELIGIBILITY)], unless: "证明 抽查" },
    { words: sentence(SEAT_AND_TAX, 20, LOCAL) },
    { words: REGISTERED_LOCALLY, with: [MONEY] },
    { words: anyOf(REGISTERED_LOCALLY, MOVED_IN), near: [anyOf(BENEFIT, ELIGIBILITY)], weak: true },
    {
      words: anyOf(IN_STATISTICS, "新注册 新设立 新引进", LOCAL_BRANCH),
      with: [MONEY, "给予 予以 发放 可"],
      weak: true,
    },
    { words: sentence("迁入 落户 引进 迁回", 10, anyOf(FIRM, "总部"), 40, MONEY), weak: true },
  ],
  excuses: ["equal-treatment", "individuals"],
  reason:
    "该条款以“{words}”作为享受奖补的条件，将财政支持与在本地注册、纳税或纳入统计挂钩，诱导经营者迁入并排斥外地经营者。",
  suggestion:
    "建议删除注册地、纳税地、统计关系和迁入方面的条件，改以项目在本地实际实施、达到客观绩效标准作为支持依据。",
  rewrite: [REGISTERED_ANYWHERE],
  unlawful: [
    "对在本区注册并纳税的软件企业，给予最高50万元奖励。",
    "对将总部迁入我市的企业，一次性补助200万元。",
    "新三板挂牌补助仅发放给注册及纳税均在市辖区的公司。",
    "个体网店转为本地注册的公司并纳入限上统计的，给予奖励。",
  ],
  lawful: ["对在本区实施节水改造的企业给予补助，不区分注册地。"],
};
