import { anyOf, phrase } from "../../concepts/concept.ts";
import { HONOUR } from "../../concepts/locality.ts";
import { BIDDER } from "../../concepts/parties.ts";
import { GIVES_POINTS, ON_EVIDENCE, ONE_CRITERION, SCORED } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const PRIZE = anyOf(
  HONOUR,
  "榜单 上榜 十佳 [一二三特]等奖 (?:进步|技术|专利|设计|鲁班|优质?)奖 奖励证书 示范(?:单位|项目|企业) 优秀[^，；。]{0,6}(?:单位|公司|机构|企业|事务所)",
);
const LEVEL = anyOf("国家级 省部?级 地?市级 区级 县级 厅级");

export const honoursScored: Rule = {
  id: "honours-scored",
  summary: "以奖项、荣誉称号加分",
  standards: { procurement: ["procurement-20-4", "order87-55-a"], tender: ["bidding-32-3"] },
  risk: "medium",
  signs: [
    {
      words: phrase("获得?过? 荣获 被?评为 授予 具有 入选", 50, PRIZE),
      near: [SCORED],
      unless: anyOf(ON_EVIDENCE, "扫描件 复印件 为准）：$ (?:该|本)项目(?:获|产生) 批示"),
    },
    { words: phrase(LEVEL, 24, PRIZE), with: [GIVES_POINTS], unless: anyOf(ON_EVIDENCE, "[该本]项目获") },
    { words: phrase("须 必须", "获得过? 荣获", 12, anyOf(PRIZE, "奖")), with: [BIDDER] },
    { words: phrase("被评为 被?认定为", LEVEL), with: [GIVES_POINTS] },
  ],
  oncePer: "item",
  reason:
    "该条款以“{words}”加分。奖项和荣誉多由特定地区、行业评选，与本项目的质量和履约没有直接关系，外地和新设的经营者难以取得。",
  suggestion: "建议删除该评分项，将分值调整到与采购需求直接相关的技术、服务指标上。",
  rewrite: [[ONE_CRITERION, ""]],
  unlawful: [
    "供应商获得市级以上主管部门表彰的得2分。",
    "省级奖项每个得2分，市级奖项每个得1分。",
    "投标人须获得过鲁班奖。",
    "制造商被认定为省级工业设计中心的得1分。",
  ],
  lawful: ["奖项证书不清晰导致无法识别的，不得分。"],
};
