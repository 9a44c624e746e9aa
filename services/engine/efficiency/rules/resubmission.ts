import { anyOf, notAfter, phrase, sentence } from "../../concepts/concept.ts";
import { HANDS_IN, PAPERS } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const resubmission: EfficiencyRule = {
  id: "resubmission",
  item: "proof",
  summary: "要求再次提交已经提交或可以共享的材料",
  signs: [
    {
      words: phrase(notAfter("可 可以", "再次 重复 重新 另行"), 8, HANDS_IN, 14, PAPERS),
      near: ["已经?(?:提交|提供|报送|上传|核验|留存) 每[次年季] 各环节 每个环节 相同 同一 同样 此前 全套 全部"],
      unless: "变更 变化 补正 不齐 不符合 过期 退回 遗失 期满 有误",
    },
    {
      words: sentence(
        "已经?(?:在[^，；。]{0,10})?(?:提交|提供|报送|上传|核验|留存|共享|录入)",
        24,
        "[仍还也][须需应要] 仍然 再次 重新 再行",
        12,
        anyOf(HANDS_IN, "送 交"),
      ),
      unless: "变更 变化 补正 不齐 不符合 有误 撤回 修改",
    },
    { words: sentence("网上 线上 在线 系统", 4, "申报 申请 提交 上传", 8, "[仍还][须需应要]", 14, "纸质") },
    {
      words: sentence(
        "电子证照 数据共享 共享平台 在线核验 网上(?:查询|核验)",
        20,
        "仍 还 也",
        3,
        "须 需 应 要",
        10,
        HANDS_IN,
      ),
    },
    {
      words: phrase(
        "每次 (?:各|每个|每一)[^，；。]{0,4}(?:环节|窗口|阶段)",
        10,
        "均 都 分别 须 需",
        8,
        anyOf(HANDS_IN, "收取"),
        14,
        "执照 身份证 复印件 全套 证明",
      ),
    },
    { words: phrase("分别向", 30, HANDS_IN, 6, "相同 同样 同一 一套 全套") },
  ],
  reason: "该条款规定“{words}”，要求申请人再次提供机关已经掌握或能够共享取得的材料。",
  suggestion: "建议一次收取、内部共用；能够通过电子证照或数据共享核验的，不再要求申请人提供。",
  flagged: [
    "企业每年须重新提交营业执照复印件等全套材料。",
    "已在网上提交的材料，仍须到窗口提供纸质件。",
    "能够通过电子证照核验的，申请人也应提供原件。",
    "网上申报后，还需将纸质材料送至窗口。",
    "每次申领补贴均须提供身份证复印件。",
    "申请人应分别向住建、城管、消防部门提交相同的图纸。",
  ],
  clean: [
    "已经提交的材料，不得要求申请人重复提交。",
    "已提交的材料无需再次提供。",
    "登记事项发生变更的，应重新提交全部材料。",
    "通过数据共享，避免企业重复提交相同材料。",
  ],
};
