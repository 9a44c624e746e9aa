/** How a clause speaks of offices, papers and time. */
import { anyOf, notAfter, phrase } from "../concepts/concept.ts";

export const NUMBER = "[\\d一二两三四五六七八九十百]+";

export const SIGNS_OFF = anyOf(
  "审批 审核 初审 复审 预审 终审 复核 会签 会审 联审 签字 签批 签署 盖章 审签 审定 批准 核准 同意 把关",
);
export const DECIDES = anyOf(
  "审批 审核 审查 核准 批复 答复 办结 办理(?!时限) 受理 核发 发证 拨付 兑付 兑现 退还 作出[^，；。]{0,8}决定 验收",
);
export const HANDS_IN = anyOf("提交 提供 报送 递交 出具 开具 填报 填写 补交 上传 附上 出示 携带 再交 交验");
export const PAPERS = anyOf("材料 证明 资料 证照 证件 执照 复印件 原件 申请表 表格 身份证 许可证 证书 信息");
export const REPORTS = anyOf("报送 上报 填报 报告 汇报 报备 反馈 报至 报(?=[省市县区镇乡领工专办])");
export const OFFICE = anyOf("部门 单位 机关 机构 科室 处室 窗口 [局委办]");
export const SOME_OFFICE = anyOf("(?:有关|相关|相应)(?:职能|责任|业务)?(?:部门|单位|科室|处室|方面|人员)");
export const APPLICANT = anyOf("申请 申报 企业 群众 当事人 经营者 经营主体 办事人 材料 补贴 补助 奖励 许可 投诉");

export const TIME_LIMIT = anyOf(
  `${NUMBER}个?(?:工作日|自然日|日|天|小时|周|月)(?:之?内|以内|前)`,
  `不(?:得)?超过${NUMBER}个?(?:工作日|日|天|小时|月) (?:时限|期限)为?${NUMBER}`,
  "当场 当日 当天 即时 即办 次日 月底前 年底前 (?:法定|规定|承诺|约定)的?(?:时限|期限|时间)",
);

/** The clause cuts the practice back, in words that the engine's stance, made for competition, does not know. */
export const CUTS_BACK = anyOf(
  "不得 严禁 禁止 杜绝 避免 防止 不准 不再 不应 不允许",
  notAfter("否则 的， 一律 将", "取消(?![^，；。]{0,10}资格)"),
  "精简 压减 压缩 减少 简化 免于 免予 免提交 免交 清理 整治 纠治 纠正 整合 摒弃 废止 叫停",
  phrase("解决 破解 克服 改变", 40, "问题 现象 做法 状况"),
);
