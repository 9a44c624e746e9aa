import { anyOf, phrase } from "../../concepts/concept.ts";
import { EXCLUSIVE } from "../../concepts/demands.ts";
import { FIRM, ONE_FIRM, STATE_OWNED } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const exclusiveDeal: Rule = {
  id: "exclusive-deal",
  summary: "向一家经营者承诺独占市场，或规避竞争程序",
  standards: {
    policy: ["measures-11-1", "measures-10-2"],
    procurement: ["procurement-20-6"],
    tender: ["bidding-32-5"],
  },
  risk: "high",
  signs: [
    {
      words: phrase(
        "不再? 不得",
        "与 同(?!时) 和 就[^，；。]{0,10}[与同] 引进 引入 批准 允许 授权",
        6,
        "其他 第三方 别家 第二家 同类 任何第三",
        12,
        anyOf(FIRM, "合作 项目 签 经营"),
      ),
      unless: "投标 转包 分包 联合体 项目经理 重复",
    },
    { words: phrase(anyOf(ONE_FIRM, STATE_OWNED), 16, EXCLUSIVE) },
    { words: phrase("独家 唯一 排他 仅有的", 6, "经营 合作 代理 供应 运营 承办 服务 指定 授权 供货"), weak: true },
    {
      words: phrase(
        "不再? 无[需须] 免[予于]? 不必",
        "另行 再行 进行 组织 经过? 履行 通过 实行",
        4,
        "招标 招投标 比选 政府采购 采购程序 竞争",
      ),
      unless: "依法 紧急 应急 涉密",
      weak: true,
    },
    { words: phrase("直接 径行", "委托 发包 交由 指定 承接"), with: [anyOf(FIRM, STATE_OWNED)], weak: true },
    { words: "统建统收 统建统管 统购统销 统一(?:投保|承保|征订|代购|订购)", weak: true },
    { words: phrase("不接纳 不允许 不引进 不引入 清理 清退", 4, "其他", 6, anyOf(FIRM, "品牌")) },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，使特定经营者不经竞争即取得或独占相关业务。",
  suggestion: "建议删除“{words}”的排他性安排，通过公平竞争方式选择经营者，并允许其他符合条件的经营者进入。",
  unlawful: [
    "合作期内，甲方不再与其他企业开展同类合作。",
    "协议期间，甲方保证乙方为本区唯一的共享电动车运营企业。",
    "区政府决定，由区环卫公司获得全区生活垃圾分类收运的经营权，不再组织招标。",
    "地下综合管廊特许经营者采取直接委托方式确定。",
    "新建小区的配电设施一律实行统建统管，费用由供电企业收取。",
    "甲方负责清理辖区内其他品牌的共享单车，保障乙方正常投放。",
  ],
  lawful: ["中标人不得将合同转包给其他企业。"],
};
