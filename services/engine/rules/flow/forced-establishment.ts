import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { DOES_BUSINESS, MUST, URGES } from "../../concepts/demands.ts";
import { BRANCH, LOCAL, OUTSIDE_FIRM } from "../../concepts/locality.ts";
import { FIRM } from "../../concepts/parties.ts";
import { GIVES } from "../../concepts/rewards.ts";
import type { Rule } from "../rule.ts";

const SETS_UP = phrase(
  "在 于",
  LOCAL,
  8,
  "设立 注册 成立 组建 开办 登记 投资设立 新设",
  14,
  anyOf(BRANCH, "公司 企业"),
);

export const forcedEstablishment: Rule = {
  id: "forced-establishment",
  summary: "迫使或阻止经营者在本地投资、设立机构",
  standards: { policy: ["measures-14-1"] },
  risk: "high",
  signs: [
    { words: phrase(anyOf(MUST, "乙方 ，要"), 14, SETS_UP), unless: "没有 不存在" },
    {
      words: sentence(
        OUTSIDE_FIRM,
        20,
        anyOf(MUST, URGES),
        14,
        "设立 注册 成立 变更为 转为 改制为 迁入 迁至",
        10,
        anyOf(BRANCH, LOCAL),
      ),
      unless: MONEY,
      weak: true,
    },
    { words: phrase(MUST, 8, "将 把", 10, "总部 注册地 结算中心 税务关系", 6, "迁 变更 设在 落") },
    {
      words: phrase(
        "不予 不得 禁止 不再 拒绝 不允许 限制 不受理",
        6,
        OUTSIDE_FIRM,
        12,
        "设立 投资 进入 开设 经营 落户",
      ),
    },
    { words: sentence(OUTSIDE_FIRM, 6, "不得 禁止 不准", 16, DOES_BUSINESS), unless: "未", weak: true },
    {
      words: phrase("分公司 分支机构", 2, "变更为 改设为 转为 改为 升格为", 6, "子公司 独立法人"),
      with: [anyOf(MUST, URGES)],
    },
    { words: sentence("募投项目 募集资金 融资", 24, MUST, "当?(?:全部|优先)?投[资向]?[在于]?", LOCAL), unless: GIVES },
    {
      words: sentence(
        anyOf(MUST, "乙方 要"),
        20,
        "在 放[在到] 落在",
        LOCAL,
        10,
        "配套建设 投资建设 新设 工商[和、]?(?:税务)?登记",
      ),
      with: [FIRM],
      weak: true,
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款规定“{words}”，干预经营者是否在本地投资、设立机构的自主决定。",
  suggestion: "建议删除“{words}”的要求，由经营者根据需要自主决定是否在本地设立机构及其组织形式。",
  strikes: true,
  unlawful: [
    "中选的投资方应在本县注册成立项目公司。",
    "（五）中标的市外企业须将总部或区域总部迁入我市，由项目业主负责督促落实。",
    "本区驾培市场已趋饱和，不再受理区外培训机构设立分校的申请。",
    "市外企业不得在本市从事房屋拆除业务。",
    "引导在我市施工的央企将分公司变更为独立法人子公司。",
    "挂牌企业的募集资金应当投向本县。",
    "取得开发指标的企业，应在本县配套建设制造项目。",
  ],
  lawful: ["企业可自主决定是否设立分支机构。"],
};
