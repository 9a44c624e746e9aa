import { catalogue } from "#contract/common/wording.ts";

export const findingNotices = catalogue({
  "finding.rejectionMissing": { zh: "请填写排除的理由", en: "Please give the reason for rejecting it" },
  "finding.objectionMissing": { zh: "请填写异议的理由", en: "Please give the reason for your objection" },
  "finding.meanwhile.confirmed": {
    zh: "{name} 已于 {time} 确认此项。您的决定未被记录，请核对后再操作。",
    en: "{name} confirmed this finding at {time}. Your decision was not recorded; look at it again first.",
  },
  "finding.meanwhile.rejected": {
    zh: "{name} 已于 {time} 排除此项，理由是“{reason}”。您的决定未被记录，请核对后再操作。",
    en: "{name} rejected this finding at {time}, saying “{reason}”. Your decision was not recorded; look at it again first.",
  },
  "finding.meanwhile.suspected": {
    zh: "{name} 已于 {time} 撤销对此项的决定。您的决定未被记录，请核对后再操作。",
    en: "{name} undid the decision on this finding at {time}. Yours was not recorded; look at it again first.",
  },
  "finding.meanwhile.corrected": {
    zh: "{name} 已于 {time} 更正此项。您的操作未被记录，请核对后再操作。",
    en: "{name} corrected this finding at {time}. Nothing of yours was recorded; look at it again first.",
  },
  "finding.selectionChanged": {
    zh: "{name} 已于 {time} 处理过其中一处（{location}）。本次决定均未记录，请核对后再操作。",
    en: "{name} dealt with one of these findings ({location}) at {time}. None of your decisions was recorded; look at them again first.",
  },
  "finding.problemChanged": {
    zh: "您打开页面后，此问题下的条款已有变动。本次决定均未记录，请核对后再操作。",
    en: "This problem's findings changed after you opened the page. None of your decisions was recorded; look at them again first.",
  },
  "finding.noneTicked": { zh: "请先勾选要处理的条款", en: "Please tick the findings first" },
  "finding.notOwn": {
    zh: "只能删除自己补充的问题。其他问题不成立的，请予以排除。",
    en: "You can delete only a finding that you added. Reject any other.",
  },
  "finding.correctionLocked": {
    zh: "此项已由{institution}审定，只能由其更正。",
    en: "{institution} settled this finding as the reviewing institution, and only it can correct it.",
  },
  "finding.confirmCheckFirst": {
    zh: "核对事项须先确认，才能调整风险等级",
    en: "Confirm this check before you change its risk",
  },
  "finding.locked": {
    zh: "此项是{institution}的审查决定，只能由其更改。如有不同意见，可以提出异议。",
    en: "{institution} decided this as the reviewing institution, and only it can change that. You can object.",
  },
  "finding.nothingToObjectTo": {
    zh: "只能对审查机构现有的决定提出异议，请重新加载页面。",
    en: "You can object only to a standing decision of the reviewing institution. Reload the page.",
  },
  "document.keepsDecisions": {
    zh: "审查机构已对此文件中的问题作出决定，文件须留档，不能删除。",
    en: "The reviewing institution has decided on this document's findings, so it is kept on record and cannot be removed.",
  },
  "message.objection": {
    zh: "{from}对《{title}》{location}的审查决定提出了异议。",
    en: "{from} objects to your decision on {location} of “{title}”.",
  },
  "audit.finding.objection": { zh: "对审查决定提出异议（{location}）", en: "Objected to a decision ({location})" },
  "finding.quoteMissing": { zh: "请填写原文中的条款", en: "Please enter the clause as it stands in the document" },
  "finding.quoteShort": { zh: "条款至少需要 {least} 个字", en: "The clause needs at least {least} characters" },
  "finding.quoteAbsent": {
    zh: "原文中找不到这段文字，请从原文复制",
    en: "These words are not in the document. Copy them from its text",
  },
  "finding.quoteAmbiguous": {
    zh: "这段文字在原文中出现 {count} 次（{places}），请填写是第几处",
    en: "These words stand in {count} places ({places}). Say which one you mean",
  },
  "finding.standardMissing": { zh: "请选择违反的审查标准", en: "Please choose the standard that it breaks" },
  "finding.riskMissing": { zh: "请选择风险等级", en: "Please choose a risk level" },
  "finding.reasonMissing": { zh: "请填写理由", en: "Please give the reason" },
  "audit.finding.confirmed": { zh: "确认问题（{location}）", en: "Confirmed a finding ({location})" },
  "audit.finding.rejected": { zh: "排除问题（{location}）", en: "Rejected a finding ({location})" },
  "audit.finding.suspected": {
    zh: "撤销对问题的决定（{location}）",
    en: "Undid the decision on a finding ({location})",
  },
  "audit.findings.confirmed": { zh: "确认 {count} 处问题", en: "Confirmed {count} findings" },
  "audit.findings.rejected": { zh: "排除 {count} 处问题", en: "Rejected {count} findings" },
  "audit.findings.suspected": { zh: "撤销对 {count} 处问题的决定", en: "Undid the decisions on {count} findings" },
  "audit.finding.corrected": { zh: "更正问题（{location}）", en: "Corrected a finding ({location})" },
  "audit.findingAdded": { zh: "补充问题（{location}）", en: "Added a finding ({location})" },
});
