import { anyOf, phrase } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import { GIVES_POINTS, MAKER } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const FOR_IMPORTS = "(?<!非|不接受|拒绝)进口";

export const makerEndorsement: Rule = {
  id: "maker-endorsement",
  summary: "须取得生产厂家的授权或承诺",
  standards: { procurement: ["order87-17-b"], tender: ["bidding-32-2"] },
  risk: "medium",
  signs: [
    {
      words: phrase("[须应]为 必须是", 10, "代理商 经销商"),
      with: ["授权 品牌 [省市一总]级? 金牌 核心"],
      unless: anyOf(FOR_IMPORTS, "制造商或 厂家或 生产商或"),
    },
    {
      words: phrase("开发商 原承建[商方单] 原厂商?", "出具 同意", 10, "证明"),
      with: [anyOf(GIVES_POINTS, "无效 条件 须")],
    },
    {
      words: phrase(
        MAKER,
        26,
        "授权(?![代委的维服]) 专项委托书 背书 承诺函 承诺书 售后服务承诺 质保(?:函|承诺) 供货证明",
      ),
      with: [anyOf(MUST, GIVES_POINTS, "提供 提交 出具 无效")],
      unless: anyOf(FOR_IMPORTS, "中标后 验收 供货时 交货 正版 声明函 [如若]要求 ^[^，；。]{0,12}$"),
    },
  ],
  oncePer: "item",
  reason: "该条款要求“{words}”，使生产厂家能够决定谁可以参加竞争。",
  suggestion:
    "建议删除以厂家授权或承诺作为条件的要求，改由投标人自行承诺；确需保障货源和售后的，可在合同中约定相应责任。",
  unlawful: [
    "投标人须提供生产厂家针对本项目的授权书。",
    "投标人须为所投品牌的授权代理商。",
    "取得原开发商出具的对接证明的得3分。",
  ],
  lawful: ["所投产品为进口产品的，须提供制造商授权书。"],
};
