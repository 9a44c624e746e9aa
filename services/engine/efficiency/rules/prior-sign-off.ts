import { anyOf, notAfter, sentence } from "../../concepts/concept.ts";
import { ONLY_THEN } from "../../concepts/demands.ts";
import { SIGNS_OFF } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const priorSignOff: EfficiencyRule = {
  id: "prior-sign-off",
  item: "approval",
  summary: "以其他单位签字盖章、出具意见作为受理的前提",
  signs: [
    {
      words: sentence(
        "先 事先",
        "经 由 到 报 取得 征得 向",
        24,
        anyOf(SIGNS_OFF, "出具意见 推荐"),
        14,
        anyOf(ONLY_THEN, "再 然后"),
        14,
        "申请 申报 受理 办理 提交",
      ),
    },
    {
      words: sentence(
        "未经 未取得 没有 未加盖 无",
        20,
        "签字 盖章 签章 公章 签署意见 初审 预审 推荐函 推荐意见",
        10,
        "不予受理 不予办理 不予接件 不得申报 不得申请 不受理",
      ),
      unless: "法定代表人 授权 投标 响应 申请人签 本人签 单位公章",
    },
    {
      words: sentence(
        "申请 申报 办理 受理 审批 登记",
        10,
        notAfter("[日月底年目此提]", "前"),
        8,
        "须 需 应 要",
        6,
        "经 取得 征得 到 报",
        20,
        anyOf(SIGNS_OFF, "公章 意见"),
      ),
    },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，把其他单位的签字、盖章或意见作为受理的前提，申请人须多头跑动。",
  suggestion: "建议由受理机关直接受理；需要其他单位意见的，由受理机关在内部征询，不交给申请人办理。",
  flagged: [
    "申请人须先到所在社区盖章，再向区人社局提交申请。",
    "未经行业协会签署意见的，窗口不予受理。",
    "企业申报前，应取得属地街道的书面同意。",
    "未经乡镇初审盖章的项目不得申报。",
  ],
  clean: [
    "不得要求申请人先到社区盖章再提交申请。",
    "投标文件未经法定代表人签字的，不予受理。",
    "申请人可直接向区人社局提交申请。",
  ],
};
