import { AT_STAKE, CERTIFICATE, POINTS, TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { ELIGIBILITY, MUST } from "../../concepts/demands.ts";
import { REGIONAL } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const associationMembership: Rule = {
  id: "association-membership",
  summary: "要求投标人加入协会或持有本地证书",
  standards: {
    policy: ["tender-6-5", "tender-6-4"],
    procurement: ["procurement-20-2", "notice38-1-3"],
    tender: ["bidding-32-2", "tender-6-5"],
  },
  risk: "high",
  signs: [
    {
      words: anyOf(
        phrase("协会 商会 学会 联合会 联盟", 4, "会员 理事 成员单位 会长"),
        phrase("加入", 12, "协会 商会 学会"),
      ),
      with: [anyOf(AT_STAKE, ELIGIBILITY)],
      near: [anyOf(TENDERING, POINTS)],
    },
    {
      words: phrase(REGIONAL, 16, "颁发 核发 签发 认定 组织 培训", 14, CERTIFICATE),
      with: [AT_STAKE],
      near: [anyOf(TENDERING, POINTS)],
    },
    {
      words: phrase("持有 具有 取得 具备", 2, REGIONAL, 12, CERTIFICATE),
      with: [AT_STAKE],
      near: [anyOf(TENDERING, POINTS)],
    },
    { words: phrase(MUST, 14, "协会 商会", 8, "登记 备案 注册 推荐"), near: [anyOf(TENDERING, "报名")] },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款以“{words}”作为条件或评审因素，该身份或证书限于特定地区、特定组织，与履约能力没有必然联系。",
  suggestion: "建议删除会员身份及特定地区、组织证书的要求，只保留法律法规规定且为履约所必需的资格。",
  unlawful: [
    "投标人须为市建筑业协会会员。",
    "投标项目的管理人员须持有本省建筑业协会颁发的岗位培训合格证。",
    "投标人须提交由我县行业协会出具的推荐函。",
  ],
  lawful: ["投标人须具备建筑工程施工总承包三级资质。"],
};
