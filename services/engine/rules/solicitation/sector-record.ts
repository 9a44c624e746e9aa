import { AT_STAKE, POINTS } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { TRACK_RECORD } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

const SECTOR = anyOf(
  "(?:副省级|省会|地级|一线)[^，；。]{0,8}城市 直辖市 国家机关 党政机关 行政机关 政府(?:部门|机关|机构|类|单位) 机关 事业单位 国有企业 国企 央企 三甲 三级(?:甲等)?医院 公立医院 高校 高等院校 中小学 公安 法院 检察 税务 部队 武警 海关 银行 电力 烟草 铁路 机场 地铁",
  "[^，；。同本该关似]{2}(?:行业|产业|系统内)",
);

export const sectorRecord: Rule = {
  id: "sector-record",
  summary: "Record counts only if it comes from one sector or kind of client",
  standards: { procurement: ["procurement-20-4"], tender: ["bidding-32-3"] },
  risk: "high",
  signs: [
    { words: phrase(SECTOR, 40, TRACK_RECORD), with: [anyOf(POINTS, "须 必须")], unless: "颁发 出具 不限" },
    {
      words: phrase(
        "具有 承担过 承接过 承办过 完成过 服务过 为 与",
        "(?:[省市]级及?以上)?",
        SECTOR,
        24,
        "项目 服务 合同 委托 课题 会议 的",
      ),
      with: [POINTS],
      unless: "颁发 出具 证书",
    },
    { words: phrase("单项 单个 单笔 单份", 4, "合同 项目 业绩", 8, "[\\d.]+[万亿]"), with: [AT_STAKE], weak: true },
    { words: phrase("向 为", "学校 医院 机关", 4, "供应过 提供过 服务过"), with: [POINTS], weak: true },
    {
      words: phrase("医院 医疗机构 学校 院校 政府", 16, TRACK_RECORD),
      with: [POINTS],
      unless: "颁发 出具 不限 政府采购",
      weak: true,
    },
  ],
  excuses: ["equal-treatment"],
  reason:
    "该条款以“{words}”作为加分或资格条件，将业绩限于特定行业、特定类型的业主或特定规模，排斥了具备同等能力的其他经营者。",
  suggestion: "建议改为“具有与本项目同类的业绩”，不限定业主性质、所属行业和合同金额。",
  unlawful: [
    "投标人具有党政机关物业服务业绩的，每项得3分。",
    "单份合同金额在500万元以上的业绩每个得3分，不足500万元的不得分。",
    "近三年为医院供应过同类设备的，每家得2分，其他用户不计。",
    "具有省内三级医院保洁项目经历的，每个计1.5分。",
  ],
  lawful: ["投标人具有物业服务业绩的，每项得3分。"],
};
