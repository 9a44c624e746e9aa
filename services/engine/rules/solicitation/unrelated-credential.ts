import { AT_STAKE, CERTIFICATE, POINTS } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { HONOUR } from "../../concepts/locality.ts";
import { BIDDER } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const WORK_RELATED = anyOf("质量管理 环境管理 职业健康 ISO 节能 环境标志 绿色 人员 负责人 项目经理");

export const unrelatedCredential: Rule = {
  id: "unrelated-credential",
  summary: "Points or entry hang on a credential that the work does not need",
  standards: { procurement: ["procurement-20-2", "order87-55-a"], tender: ["bidding-32-2"] },
  risk: "medium",
  signs: [
    { words: phrase("认证范围 覆盖范围 证书范围 认证内容", 6, "包含 包括 涵盖 写明 须 应 含 为"), with: [AT_STAKE] },
    {
      words:
        "守合同重信用 重合同守信用 高新技术企业 软件企业(?:认定|证书) 专精特新 文明单位 诚信(?:示范)?企业 AAA 纳税信用 社会责任 慈善 捐[赠款] 劳动关系和谐 龙头企业 科技型中小企业 企业技术中心 纳税大户 (?:售后服务|品牌|诚信管理体系|履约能力)[^，；。]{0,4}认证",
      with: [POINTS],
    },
    {
      words: phrase("协会 学会 商会 联合会 分会", 10, "颁发 认定 评定 授予", 30, anyOf(CERTIFICATE, HONOUR)),
      with: [POINTS],
      weak: true,
    },
    { words: "ITSS CMMI CCRC DCMM 系统集成[^，；。]{0,8}资质 信用等级证书", with: [AT_STAKE], weak: true },
    {
      words: phrase(BIDDER, 4, "具有 具备 获得 取得 通过", 20, "协会 学会 商会 联合会", 50, CERTIFICATE),
      with: [POINTS],
    },
    {
      words: phrase(BIDDER, 4, "具有 具备 获得 取得 通过", 30, "证书 认证 资质"),
      with: [POINTS],
      unless: WORK_RELATED,
      weak: true,
    },
  ],
  reason: "该条款以“{words}”作为条件或评审因素，该项资信并非法定要求，与项目实际需要和合同履行缺乏直接关系。",
  suggestion: "建议删除该项要求；确需保留的，应说明其与本项目质量、履约的直接关系，并认可同等效力的证明。",
  unlawful: [
    "投标人获得“守合同重信用”称号的得2分。",
    "质量体系证书的认证范围须包含钢制书架，否则不得分。",
    "具有行业协会颁发的服务能力证书的得2分。",
    "物业服务供应商具有信息系统集成资质的得3分。",
    "投标人具有省清洁行业协会评定的一级资质的得3分。",
  ],
  lawful: ["投标人具有质量管理体系认证的得2分。"],
};
