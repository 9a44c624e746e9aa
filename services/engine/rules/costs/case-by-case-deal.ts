import { BENEFIT, MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { FIRM } from "../../concepts/parties.ts";
import { ADMINISTERS, CASE_BY_CASE } from "../../concepts/rewards.ts";
import type { Rule } from "../rule.ts";

const SLOGAN = `(?:[、和或]?“?(?:${CASE_BY_CASE.source}|特事特办)”?)+`;
const ADOPTS = "(?:实行|实施|采取|采用|按照?|通过|进行|以|给予)";
const METHOD = "(?:的?(?:方式|办法|原则|形式|方法))";
const BY_RULE = "按照事先公布的统一标准";

export const caseByCaseDeal: Rule = {
  id: "case-by-case-deal",
  summary: "以“一事一议”等方式逐户商定扶持",
  standards: { policy: ["measures-19-1", "measures-20-1", "measures-19-5"] },
  risk: "high",
  signs: [
    {
      words: CASE_BY_CASE,
      with: [anyOf(BENEFIT, "政策 招商 引进 落户 投资 贡献 项目 龙头 骨干")],
      unless: anyOf(
        ADMINISTERS,
        "不再?享受 村民 村级 筹资 整治 治理 整改 减排 监管 应急 化解 抽贷 协调解决 公平竞争审查",
      ),
    },
    {
      words: phrase("具体情况 实际情况 个案 另行 单独 专题", 2, "研究 商定 协商 议定 确定"),
      with: [MONEY, anyOf(FIRM, "项目")],
      weak: true,
    },
    {
      words: anyOf(
        "个性化(?:协议|政策|扶持) 量身(?:定制|制定)(?!金融|服务) 上不封顶 特殊(?:扶持|奖励|政策)",
        phrase("不受 突破", 8, "限额 上限 条件限制 比例"),
      ),
      with: [BENEFIT, anyOf(FIRM, "项目")],
      weak: true,
    },
    {
      words: "(?:协议|合同)的?(?:方式|形式)?另行(?:约定|商定) 另行商定 制定专门(?:扶持|支持)政策",
      with: [BENEFIT, anyOf(FIRM, "招商")],
    },
  ],
  excuses: ["individuals"],
  reason: "该条款以“{words}”的方式确定扶持对象或力度，没有公开、客观的标准，实质是向特定经营者给予选择性优惠。",
  suggestion: "建议删除“{words}”的表述，事先公布统一的支持条件、标准和程序，对符合条件的经营者一体适用。",
  model: "对投资额达到____万元的____项目，按实际投入的__%给予补助，最高不超过____万元。",
  rewrite: [
    [
      `${ADOPTS}${SLOGAN}${METHOD}?，?(?:另行)?(?=给予|予以|确定|研究|进行|办理|执行|制定|按比例|帮助|引进|优先|提高)`,
      BY_RULE,
    ],
    [`${ADOPTS}${SLOGAN}的?(?=(?:综合|特别|重点|专项|政策)?(?:奖励|扶持|支持|帮扶|补助|资助|优惠))`, `${BY_RULE}给予`],
    [`${ADOPTS}${SLOGAN}政策(?=予以|给予)`, BY_RULE],
    [`(?:${ADOPTS}|(?<=可|，|标准|比例|政策))${SLOGAN}(?:${METHOD}|政策)?(?=[，；。）]|$)`, `${BY_RULE}执行`],
    [`(?<=可|，|协议|支出)${SLOGAN}(?=给予|予以|确定|按比例)`, BY_RULE],
    ["(?<=政策|办法|标准)另行(?:商定|约定)", `${BY_RULE}执行`],
    ["(?:根据|视)(?:具体|实际)情况(?:另行)?(?:研究|协商)确定", `${BY_RULE}确定`],
  ],
  unlawful: [
    "对特别重大的招商项目，可采取“一事一议”方式给予扶持。",
    "具有重大影响力的金融机构，其补助额度报区政府专题研究确定。",
    "对有突出贡献的企业，可通过签订个性化协议给予特殊扶持。",
    "重点招商企业的扶持办法通过协议另行约定。",
  ],
  lawful: ["村内道路建设通过村民“一事一议”筹资筹劳。", "已按“一事一议”获得扶持的项目，不再享受本政策。"],
};
