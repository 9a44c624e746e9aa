import { anyOf, phrase } from "../../concepts/concept.ts";
import { COUNTS, ON_EVIDENCE } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const USUAL = anyOf("质量管理 环境管理 职业健康 节能产品 环境标志");

export const credentialFit: Rule = {
  id: "credential-fit",
  summary: "以证书、职称或资质作为条件或加分，是否与项目相适应有待核实",
  standards: { procurement: ["procurement-20-2"], tender: ["bidding-32-2"] },
  risk: "low",
  signs: [
    {
      words: phrase("具有 具备 持有 取得 获得 通过", 40, "证书 认证 职称 资质 资格证"),
      with: ["[得加计][\\d.]+%?分"],
      unless: anyOf(USUAL, ON_EVIDENCE),
    },
    { words: phrase("甲级 特级 [一壹]级", 10, "资质 资信"), near: [COUNTS], unless: "[二乙丙三贰叁]级" },
  ],
  asks: true,
  reason: "该条款要求“{words}”。证书的种类和等级是否为履行本合同所需，无法从文本判断。",
  suggestion:
    "建议逐项核实：证书是否现行有效、与采购需求直接相关、等级不高于实际需要，且申领条件不含经营规模和年限；不符合的予以删除。",
  unlawful: ["项目经理具有信息系统项目管理师证书的，得2分。", "供应商须具备工程设计甲级资质。"],
  lawful: ["投标人具有质量管理体系认证证书的，得2分。"],
};
