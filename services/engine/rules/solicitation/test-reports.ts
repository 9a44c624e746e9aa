import { phrase } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const testReports: Rule = {
  id: "test-reports",
  summary: "投标时即须提供检测报告，是否必要有待核实",
  standards: { procurement: ["procurement-20-3", "procurement-20-2"], tender: ["bidding-32-2"] },
  risk: "low",
  signs: [
    {
      words: phrase("提供 具有 出具 附", 60, "检[测验]）?(?:合格)?报告"),
      unless: "验收 交货 供货时 到货 中标后 每批 随货 竣工 如要求 若要求 报告的，",
      outside: ["forms", "contract", "standard"],
    },
  ],
  asks: true,
  reason:
    "该条款要求“{words}”。报告的项目、份数和出具时间若过细，只有事先送检的经营者来得及响应，是否如此无法从文本判断。",
  suggestion: "建议核实各项报告是否确有必要、在投标期限内能否取得；能在验收时检测的，改为投标时承诺、验收时提供。",
  unlawful: ["▲板材须提供第三方机构出具的甲醛释放量检测报告。"],
  lawful: ["交货时应提供该批产品的检验报告。"],
};
