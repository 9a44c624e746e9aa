import { phrase, sentence } from "../../concepts/concept.ts";
import { NUMBER, REPORTS } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const proofOfWork: EfficiencyRule = {
  id: "proof-of-work",
  item: "reporting",
  summary: "以照片、截图、打卡和台账证明做过工作",
  signs: [
    {
      words: sentence(
        "走访 巡查 学习 会议 活动 宣传 入户 检查 工作",
        20,
        "拍照 截图 截屏 打卡 录像 照片",
        12,
        "留痕 上传 上报 报送 发[至到送]",
      ),
      near: ["考核 排名 通报 工作群 微信群 留痕 每次 每[日天]"],
      unless: "执法 供应商 中标 乙方 采购人",
    },
    {
      words: phrase(
        "台账 简报 信息报送 报送信息 留痕 报送材料",
        6,
        "数量 篇数 条数 多少 厚度",
        12,
        "考核 排名 评分 通报",
      ),
    },
    { words: phrase("每[月周季]度?", 6, "至少 不少于", 6, `${NUMBER}[篇条期]`), with: ["简报 信息 动态", REPORTS] },
  ],
  reason: "该条款规定“{words}”，以留痕或材料数量代替对实际效果的评价。",
  suggestion: "建议删除留痕和数量要求，以办理结果和服务对象的评价作为考核依据。",
  flagged: ["干部每次入户走访须拍照上传至工作群。", "各单位简报数量纳入年度考核。", "各科室每月至少报送3篇工作信息。"],
  clean: ["不得以工作照片上传、打卡留痕作为考核依据。", "执法检查应当全程录像并上传系统，每次检查均须记录。"],
};
