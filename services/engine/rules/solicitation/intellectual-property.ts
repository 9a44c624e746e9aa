import { anyOf, phrase } from "../../concepts/concept.ts";
import { GIVES_POINTS, HOLDS, ON_EVIDENCE, ONE_CRITERION, SCORED } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const RIGHT = anyOf("专利(?!权|局|代理|费) 著作权?登记 著作权 软著 作品登记 自主知识产权 数据知识产权");
const OWNERSHIP_TERMS = anyOf(
  "侵 归[甲乙采招属] 纠纷 起诉 索赔 指控 享有 第三[方人](?:提出|主张|的) 转让 许可使用 保密 成果 使用费 验收",
);

export const intellectualProperty: Rule = {
  id: "intellectual-property",
  summary: "要求或加分于特定的专利、软件著作权",
  standards: { procurement: ["procurement-20-6", "procurement-20-3", "procurement-20-2"], tender: ["bidding-32-5"] },
  risk: "medium",
  signs: [
    {
      words: RIGHT,
      with: [anyOf(GIVES_POINTS, "^[^，；。]{0,20}具[有备][^，；。]*证书")],
      near: [SCORED],
      unless: anyOf(OWNERSHIP_TERMS, ON_EVIDENCE),
    },
    {
      words: "著作权?(?:登记)?证书 专利证书",
      with: [HOLDS],
      unless: anyOf(OWNERSHIP_TERMS, ON_EVIDENCE),
      unlessUnder: SCORED,
    },
    { words: anyOf(phrase("须", "持有 拥有 具有", 10, RIGHT), "专利号?：?ZL\\d"), unless: OWNERSHIP_TERMS },
    {
      words: phrase("采用 使用 须为", 24, "专利(?:技术|产品|设计|结构|号|工法) (?:发明|实用新型)专利"),
      unless: OWNERSHIP_TERMS,
    },
  ],
  reason: "该条款要求“{words}”。专利和著作权为个别经营者专有，以其名称或类别为条件，等于指向权利人。",
  suggestion:
    "建议删除对专利、著作权的要求，改为写明所需的功能和性能，并以演示或检测验证；另在合同中约定供应商保证不侵权。",
  rewrite: [[ONE_CRITERION, ""]],
  unlawful: [
    "供应商具有智慧食堂管理类软件著作权的，每项得2分。",
    "投标时须提供排队叫号系统的软件著作权登记证书。",
    "投标人须拥有五项以上发明专利。",
    "炉头须采用旋流预混专利技术。",
  ],
  lawful: ["供应商应保证采购人不受第三方提出的侵犯专利权的起诉。", "项目成果的著作权归采购人所有。"],
};
