import { phrase, sentence } from "../../concepts/concept.ts";
import { APPLICANT, DECIDES, OFFICE, TIME_LIMIT } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const vagueDeadline: EfficiencyRule = {
  id: "vague-deadline",
  item: "time-limit",
  summary: "只写“及时”“适时”，没有具体的办理时限",
  signs: [
    {
      words: phrase(
        "适时 择期 择机 视情况? 酌情 不定期 另行安排时间 在适当时[候间机] 在合理[时期][间限]内",
        6,
        DECIDES,
      ),
    },
    { words: sentence("待 等", 10, "研究 开会 上会 资金到位 条件成熟", 4, "后 时 再", 6, DECIDES) },
    { words: phrase("审核 审批 审查 办理 评审", "结果", 4, "另行(?:通知|告知) 择期 适时") },
    { words: sentence("收到 受理 接到", 16, "后 的，", 14, "及时 尽快 尽早 抓紧 尽速", 8, DECIDES) },
    { words: phrase(OFFICE, 4, "及时 尽快 尽早 抓紧", 10, "办理 审批 审核 审查 批复 答复 办结"), with: [APPLICANT] },
  ],
  unlessNear: TIME_LIMIT,
  reason: "该条款规定“{words}”，没有写明办理期限，申请人无法预期，也无从督办。",
  suggestion: "建议写明起算时点和具体期限，如“自受理之日起10个工作日内作出决定”，并规定逾期如何处理。",
  flagged: [
    "对企业的申请，由区发改局适时审批。",
    "主管部门收到申请后，应当及时审核。",
    "审批部门应尽快对申请材料进行审核。",
    "奖励资金视情况拨付。",
    "材料齐全的，待领导研究后予以批复。",
    "审核结果另行通知。",
  ],
  clean: [
    "主管部门收到申请后应当及时审核，在5个工作日内办结。",
    "收到申请后应及时审核。审核时间不超过10个工作日。",
    "各单位要及时总结经验。",
  ],
};
