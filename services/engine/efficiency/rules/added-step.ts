import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { ONLY_THEN } from "../../concepts/demands.ts";
import { SIGNS_OFF } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const addedStep: EfficiencyRule = {
  id: "added-step",
  item: "approval",
  summary: "在既有程序之外增加审批、审核环节",
  signs: [
    {
      words: phrase(
        "增设 增加 新增 新设 增列 加设 另设 追加 加一道",
        14,
        anyOf(SIGNS_OFF, "审查 前置 核查 评估 论证 评审 踏勘 考察"),
        4,
        "环节 程序 手续 步骤 关口 流程",
      ),
    },
    { words: sentence("除 在", 24, "外， 之外 基础上", 12, "[还另再][须需应要]", 20, SIGNS_OFF) },
    { words: sentence("备案 告知承诺 登记", 12, "改为 调整为 变更为 改按", 4, "审批 核准 许可") },
    { words: sentence("已经?(?:取得|获得|通过|办理|获批)", 24, "仍 还 另", 2, "须 需 应 要", 20, SIGNS_OFF) },
    { words: phrase("备案", 4, "须 需 应当?", "经 报", 12, "批准 审批 同意 核准"), with: [ONLY_THEN] },
  ],
  reason: "该条款规定“{words}”，在既有程序之外增加了审批环节，延长办理链条。",
  suggestion: "建议核实该环节的法定依据；没有依据的予以删除，确需了解情况的改为内部征求意见或事后抽查。",
  flagged: [
    "办理施工许可时增加街道预审环节。",
    "申请人除办理法定许可外，还须报园区管委会审核同意。",
    "已取得经营许可的企业，仍需经镇政府审批。",
    "项目备案须经分管领导批准后方可生效。",
    "原实行备案管理的事项，改为审批管理。",
  ],
  clean: [
    "各部门不得擅自增加审批环节。",
    "取消新增的街道预审环节。",
    "严禁在法定程序之外增设审核程序。",
    "增加服务窗口，优化审批流程。",
    "将审批改为备案。",
  ],
};
