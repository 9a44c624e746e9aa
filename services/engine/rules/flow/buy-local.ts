import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { BUYS, PREFERS, URGES } from "../../concepts/demands.ts";
import { LOCAL, LOCAL_FIRM, LOCAL_GOODS } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

const LOCAL_SUPPLY = anyOf(LOCAL_GOODS, LOCAL_FIRM, phrase(LOCAL, 6, "队伍 机构 单位 服务"));
const ENGAGES = anyOf(BUYS, "交由 交给 考虑 安排 推荐 推广 应用 发包给 分包给 从 由 邀请");

export const buyLocal: Rule = {
  id: "buy-local",
  summary: "Local products or firms are to be preferred",
  standards: {
    policy: ["measures-15-2", "measures-11-2"],
    procurement: ["procurement-20-7", "procurement-20-5"],
    tender: ["bidding-32-7", "bidding-32-5"],
  },
  risk: "high",
  signs: [
    { words: phrase(PREFERS, 6, ENGAGES, 10, LOCAL_SUPPLY), unless: anyOf(MONEY, "就业 劳动力") },
    {
      words: sentence(LOCAL_SUPPLY, 24, PREFERS, 4, "采购 选用 使用 采用 购买 中标 入围 承接 承建 选择 推荐 纳入 列入"),
    },
    { words: phrase(URGES, 20, anyOf(BUYS, "交由 发包给 分包给"), 6, LOCAL_SUPPLY), weak: true },
    {
      words: sentence(
        anyOf(LOCAL_SUPPLY, "本地(?:采购|配套|化)"),
        10,
        "比例 占比 份额 率",
        6,
        "不[得应]?[低少]于 达到?",
      ),
      weak: true,
    },
    { words: sentence("同等条件 (?:条件|价格|报价|质量)相[同当]", 16, LOCAL), with: [anyOf(PREFERS, "先")] },
    { words: sentence(LOCAL_SUPPLY, 12, "编入 纳入 列入", 8, "采购目录 采购清单 推荐目录"), weak: true },
    { words: phrase("促进 扩大 提高 推广 支持 发布 转发", 4, LOCAL_GOODS, 12, "销量 销售 占有率 目录"), weak: true },
    { words: sentence("采购 购买 发包 招标", 20, LOCAL_SUPPLY, 6, "为主 倾斜") },
    { words: sentence("同等(?:条件|情况)", 8, "由 选 用", LOCAL_SUPPLY) },
    { words: phrase("提高 提升 扩大", 4, LOCAL_GOODS, 8, "(?:使用|采购|应用|配套)(?:比例|率)") },
  ],
  excuses: ["equal-treatment"],
  reason:
    "该条款提出“{words}”，直接或变相要求优先选择本地经营者及其商品；即使表述为鼓励或同等条件下优先，也会使外地经营者处于不利地位。",
  suggestion: "建议删除优先选择本地商品或经营者的内容，改为“按照质量、价格、服务等因素择优选择，平等对待各地经营者”。",
  unlawful: [
    "政府投资项目在同等条件下优先采购本市企业生产的建材。",
    "政务信息化项目要向在我区注册的软件企业倾斜，采购情况纳入部门年度考核。",
    "公务接待用酒、用茶提倡使用本地品牌。",
    "承诺使用本市企业生产的建材比例达到70%的加3分。",
    "将本县企业生产的家具列入采购目录。",
    "努力扩大本省生产的农机产品的销量。",
    "各单位采购办公用品，以市内企业供货为主。",
    "政府工程的监理，同等情况下由本市单位承担。",
    "各医院要提高地产药品的使用比例。",
  ],
  lawful: ["政府采购应当优先采购节能产品。"],
};
