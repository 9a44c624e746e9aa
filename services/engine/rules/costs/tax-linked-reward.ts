import {
  BENEFIT,
  LAND_REVENUE,
  MONEY,
  REFUND,
  RELIEF,
  TAX,
  TAX_CONTRIBUTION,
  TAX_PAID,
} from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { ADMINISTERS, AT_MOST, GIVES, TAX_MEASURE } from "../../concepts/rewards.ts";
import { NATIONAL_TAX_POLICY } from "../../concepts/safeguards.ts";
import { struckFromList } from "../rewrites.ts";
import type { Rule } from "../rule.ts";

const OWN_TAX =
  "(?:对[^，；。、]{1,6})?(?:属地|地方|年度|经济|社会|财政|财力|综合|发展|区级|实际|入库|新增)*(?:贡献|纳税|税收)(?:程?度|总?额|情况|大小|规模)*";

export const taxLinkedReward: Rule = {
  id: "tax-linked-reward",
  summary: "奖补与纳税额、地方贡献挂钩，或返还税收、土地出让收入",
  standards: { policy: ["measures-19-4", "measures-19-3"] },
  risk: "high",
  signs: [
    {
      words: TAX_CONTRIBUTION,
      with: [anyOf(GIVES, "(?<!增长|下降)(?<![\\d.])[\\d.]+% 一事一议")],
      unless: "不再享受本 进行分配 \\d%以上用于",
    },
    { words: TAX_PAID, with: [GIVES], unless: "纳税证明 加计扣除 代扣 小型微利 确有困难" },
    { words: TAX_MEASURE, with: [BENEFIT, AT_MOST], unless: "小型微利" },
    {
      words: TAX_MEASURE,
      with: [anyOf(MONEY, "扶持")],
      unless: anyOf(ADMINISTERS, "证明 扣除 代扣 自行 是指 仅指 用于 小型微利 挂钩的条款"),
    },
    { words: phrase(TAX_MEASURE, 8, "\\d"), governs: true, unless: "证明" },
    {
      words: anyOf(sentence(anyOf(TAX, LAND_REVENUE), 24, REFUND), phrase(REFUND, 10, anyOf(TAX, LAND_REVENUE))),
      unless: "出口退税 留抵 多缴的?税款 保证金 手续费返还 关税 软件产品 资源综合利用 国家(?:税收)?政策 解除合同",
    },
    { words: "先征后[返退补奖] 即征即[退返奖] 列收列支", unless: NATIONAL_TAX_POLICY },
    { words: anyOf(sentence(LAND_REVENUE, 20, anyOf(GIVES, RELIEF)), phrase(RELIEF, 6, LAND_REVENUE)), weak: true },
    { words: TAX_MEASURE, with: ["\\d"], near: [MONEY], unless: anyOf(NATIONAL_TAX_POLICY, "证明"), weak: true },
  ],
  excuses: ["national-basis"],
  reason: "该条款将财政奖补与“{words}”挂钩，实质是向特定经营者返还税收或其他财政收入。",
  suggestion:
    "建议删除与税收、地方贡献或土地出让收入挂钩的内容，改按研发投入、设备投资、吸纳就业等客观指标确定支持标准。",
  model: "对实施____项目的企业，按实际投入的__%给予补助，最高不超过____万元。",
  rewrite: [
    [`[、及和与](?:亩均)?${OWN_TAX}(?:增幅|增长率)?(?=等|、|，给予|给予)(?<=(?:按|根据|视|结合|考虑)[^；。]*)`, ""],
    [
      `(?:视|根据|按照?|结合|依据?)(?:其|企业)?(?:当年|上年度?)?${OWN_TAX}，?(?=(?:分别)?(?:给予|予以)[^，；。%]*\\d万)`,
      "按照事先公布的客观标准",
    ],
    [phrase("(?<=元奖励|元补助|元资助)并", 30, TAX_MEASURE, "[^，；。]*"), ""],
    ...struckFromList(phrase(TAX_MEASURE, 8, "(?<!按[^，；。]*)(?:\\d|正增长)")),
  ],
  strikes: true,
  // A reward for a real cost or investment has a lawful core, and only the drafter can give it another measure.
  strikesIf: "^(?!.*(?:支出|投产|研发投入|技改|技术改造|投资额|设备))",
  unlawful: [
    "按企业年度地方财力贡献的60%给予奖励。",
    "对年营业收入超过两亿元且年纳税500万元以上的企业，奖励30万元。",
    "对获评示范工厂的企业，视其属地社会贡献度给予最高15万元奖励。",
    "每家企业所得奖补不得超过其当年形成的区级留成。",
    "扶持额度与企业的地方贡献相匹配。",
    "第一条 申报条件：\n（一）上年度纳税额达到200万元；\n第二条 对入选企业给予50万元奖励。",
    "项目缴纳的土地出让金，由县财政按一半返还。",
    "项目的土地出让价款可减半收取。",
    "对企业高管缴纳的个人所得税，按地方留存部分予以奖励。",
    "重点企业缴纳的城镇土地使用税实行先征后返，每半年结算一次。",
  ],
  lawful: [
    "按企业年度研发投入的6%给予奖励。",
    "严禁将财政奖励与企业缴纳的税收挂钩。",
    "专项资金根据区级财力状况安排，列入部门预算。",
    "落实软件产品增值税即征即退政策。",
  ],
};
