import { MONEY } from "../../concepts/benefits.ts";
import { TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { BUYS, MUST, PREFERS, URGES } from "../../concepts/demands.ts";
import { LOCAL, LOCAL_FIRM, LOCAL_GOODS } from "../../concepts/locality.ts";
import { FAVOURED_FIRM } from "../../concepts/parties.ts";
import { STATUTORY_PREFERENCE } from "../../concepts/safeguards.ts";
import type { Rule } from "../rule.ts";

const LOCAL_SUPPLY = anyOf(LOCAL_GOODS, LOCAL_FIRM, phrase(LOCAL, 6, "队伍 机构 单位 服务"));
const ENGAGES = anyOf(BUYS, "交由 交给 考虑 安排 推荐 推广 应用 发包给 分包给 从 由 邀请");

export const buyLocal: Rule = {
  id: "buy-local",
  summary: "要求或鼓励优先选择本地商品、本地经营者",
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
      unless: "科技计划 专项 申报",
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
    {
      words: sentence("同等条件 (?:条件|价格|报价|质量)相[同当]", 16, LOCAL),
      with: [anyOf(PREFERS, "先")],
      unless: "科技计划 专项 申报 就业",
    },
    { words: sentence(LOCAL_SUPPLY, 12, "编入 纳入 列入", 8, "采购目录 采购清单 推荐目录"), weak: true },
    { words: phrase("促进 扩大 提高 推广 支持 发布 转发", 4, LOCAL_GOODS, 12, "销量 销售 占有率 目录"), weak: true },
    { words: sentence("采购 购买 发包 招标", 20, LOCAL_SUPPLY, 6, "为主 倾斜") },
    { words: sentence("同等(?:条件|情况)", 8, "由 选 用", LOCAL_SUPPLY) },
    { words: phrase("提高 提升 扩大", 4, LOCAL_GOODS, 8, "(?:使用|采购|应用|配套)(?:比例|率)") },
    { words: sentence(LOCAL_SUPPLY, 8, "先行 首先 率先", "采购 选用 使用") },
    { words: phrase("体现 突出 发挥", LOCAL_FIRM, 2, "优势"), near: [anyOf(TENDERING, "采购 评审")] },
    {
      words: sentence(anyOf(PREFERS, "推介 推荐"), 16, "政府采购(?:目录|白名单|单位) 采购(?:使用)?目录 首购首用"),
      unless: anyOf(STATUTORY_PREFERENCE, "节能 环保 绿色 国家"),
    },
    { words: sentence(anyOf(LOCAL, "园区"), 20, "产品目录", 40, PREFERS, "采购 选用 使用") },
    { words: phrase(PREFERS, "采购 选用 使用 考虑", FAVOURED_FIRM, 12, "产品 服务") },
    { words: sentence(MUST, "当?优先(?:采购|使用|选用)", 8, LOCAL, "的") },
    {
      words: sentence(anyOf(LOCAL_SUPPLY, phrase(LOCAL, 4, "名优")), 24, "目录 推荐范围 一定比例 照顾"),
      with: [anyOf(BUYS, TENDERING, "承建 标段")],
      unless: MONEY,
      inPolicies: true,
      weak: true,
    },
    {
      words: sentence("条件相[当同] 同质同价 不招标 发包 定向邀请", 14, LOCAL_SUPPLY),
      unless: MONEY,
      inPolicies: true,
      weak: true,
    },
    { words: sentence(MUST, "当?(?:优先)?采购", 20, "创新产品"), unless: "国家", inPolicies: true },
    { words: phrase("创新产品", 10, "价格扣除 加分"), near: [TENDERING], inPolicies: true },
  ],
  excuses: ["equal-treatment"],
  reason:
    "该条款提出“{words}”，直接或变相要求优先选择本地经营者及其商品；即使表述为鼓励或同等条件下优先，也会使外地经营者处于不利地位。",
  suggestion: "建议删除优先选择本地商品或经营者的内容，改为“按照质量、价格、服务等因素择优选择，平等对待各地经营者”。",
  model: "采购____应当按照质量、价格、服务等因素择优选择，平等对待各地经营者。",
  rewrite: [
    [
      phrase("(?:在?同等条件下，?)?(?:应当?|要|须)?优先(采购|选用|使用|采用|购买)", LOCAL, 8, "(?:生产|制造|提供)的"),
      "应当择优$1符合标准的",
    ],
    [phrase("(?<=使用|采购|购买)", LOCAL, 8, "生产的(?=[^；。]*(?:补助|补贴|奖励))"), ""],
  ],
  strikes: true,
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
    "政府投资项目对本地产品先行采购。",
    "设定评标办法时应体现区内企业优势。",
    "园区企业的新产品优先列入政府采购目录。",
    "编制本市名优产品目录，各单位优先采购目录所列产品。",
    "应用场景建设优先选用独角兽企业的产品。",
    "各影院应当优先采购、放映本地的动画作品。",
    "编制本地名优产品目录，引导国有企业对照采购。",
    "限额以下工程在条件相当时交给本地施工企业。",
    "财政投资项目应当采购园区企业的创新产品。",
    "评标时对园区企业的创新产品给予价格扣除。",
  ],
  lawful: ["政府采购应当优先采购节能产品。"],
};
