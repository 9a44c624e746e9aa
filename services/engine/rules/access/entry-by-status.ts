import { BENEFIT, MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { ELIGIBILITY, MUST, ONLY } from "../../concepts/demands.ts";
import { COUNTED_LOCALLY, LOCAL, MOVED_IN, REGISTERED_LOCALLY, TAXED_LOCALLY } from "../../concepts/locality.ts";
import { FIRM, LEGAL_FORM, OWNERSHIP } from "../../concepts/parties.ts";
import { REGISTERED_ANYWHERE } from "../rewrites.ts";
import type { Rule } from "../rule.ts";

export const entryByStatus: Rule = {
  id: "entry-by-status",
  summary: "以所有制、组织形式或注册地作为准入条件",
  standards: { policy: ["measures-12-2"] },
  risk: "high",
  signs: [
    { words: phrase(anyOf(MUST, ONLY), "为 是 由 属于?", 8, OWNERSHIP), unless: MONEY },
    { words: phrase(ONLY, 6, OWNERSHIP), unless: MONEY },
    {
      words: phrase(anyOf(MUST, ONLY), 10, REGISTERED_LOCALLY),
      unless: anyOf(BENEFIT, "机动车 渔船 户籍 承诺没有"),
      weak: true,
    },
    {
      words: REGISTERED_LOCALLY,
      near: ["准入 许可 入库 名录 资格 从事 承接 入驻 运营 遴选", anyOf(MUST, ELIGIBILITY, ONLY)],
      unless: BENEFIT,
      weak: true,
    },
    {
      words: sentence("申请 申办 申领", 16, "许可 资格 核准 入库", 40, anyOf(MUST, ONLY), 6, REGISTERED_LOCALLY),
      unless: BENEFIT,
    },
    { words: phrase("注册地址? 登记地 住所地?", 6, MUST, "当?(?:在|位于)", LOCAL), with: [FIRM], unless: BENEFIT },
    {
      words: sentence(
        "参[加与] 申请 承担 承接 经营",
        30,
        anyOf(MUST, ONLY),
        8,
        anyOf(
          TAXED_LOCALLY,
          COUNTED_LOCALLY,
          MOVED_IN,
          phrase(LOCAL, 6, "法人 户籍 工商登记 投资 公办"),
          "限额以上 规模以上",
        ),
      ),
      unless: anyOf(BENEFIT, "居民 家庭"),
      weak: true,
    },
    {
      words: sentence(anyOf(LEGAL_FORM, "合作社"), 8, "不予受理 不得申请 不在受理 不得参[加与]"),
      unless: MONEY,
      weak: true,
    },
  ],
  excuses: ["equal-treatment", "individuals"],
  reason: "该条款规定“{words}”，按所有制、组织形式或注册地设置准入条件，对其他经营者构成歧视。",
  suggestion: "建议删除“{words}”的限定，改为“依法设立并具备相应能力的经营主体均可申请”。",
  rewrite: [REGISTERED_ANYWHERE],
  unlawful: [
    "申请从事渣土运输的，必须是国有控股企业。",
    "从事病媒生物防制服务的机构须在本县注册。",
    "本项目只接受中央企业及其全资子公司投标。",
    "申请燃气经营许可的，须为在本市登记的企业法人。",
    "入园企业的注册地必须在本县。",
    "参加家电换新活动的商户，须为已纳入本市统计的限额以上企业。",
    "申请配送资格的应为公司，个体工商户不予受理。",
  ],
  lawful: ["在本县从事渣土运输的企业，应当遵守交通安全规定。"],
};
