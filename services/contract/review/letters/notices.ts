import { catalogue } from "#contract/common/wording.ts";

export const signOffNotices = catalogue({
  "signOff.required": {
    zh: "本单位实行承办、审核、签发三级审批，不能由一人作出结论或签发。请在建议函页面选定结论后报送审核。",
    en: "Your institution signs off in three steps, so nobody concludes or issues alone. Choose the conclusion on the letter's page, and send it for checking.",
  },
  "signOff.noPath": {
    zh: "本单位由一人签发，无需报送审核。",
    en: "In your institution one person signs, so there is nobody to send it to.",
  },
  "signOff.notYours": { zh: "这一环节不由您办理。", en: "This step is not yours to take." },
  "signOff.waiting": {
    zh: "建议函正在审批，不能修改。如需修改，请先撤回或退回。",
    en: "The letter is awaiting approval and cannot be changed. Withdraw it or send it back first.",
  },
  "signOff.moved": {
    zh: "这份审批已有人办理。请重新加载后查看。",
    en: "Someone has already acted on this approval. Reload it to see where it stands.",
  },
  "signOff.outdated": {
    zh: "报送之后，文件的问题或审查信息有了改动，不能再按原稿审批。请退回或撤回，由承办人核对后重新报送。",
    en: "The findings or particulars have changed since this was sent, so it cannot be approved. Send it back or withdraw it, for its handler to check and send again.",
  },
  "signOff.unseen": {
    zh: "审核人或签发人无权查看这份文件，不能报送。请管理员调整审批人员。",
    en: "Those who check or sign may not see this document, so it cannot be sent. Ask an administrator to name others.",
  },
  "signOff.opinionMissing": { zh: "请填写意见", en: "Please give your opinion" },
  "signOff.nobodyNamed": { zh: "每个环节至少指定一人", en: "Name at least one person for each step" },
  "signOff.namedTwice": { zh: "{name} 已担任其他环节，一人只能担任一个环节", en: "{name} is named for another step" },
  "signOff.notMember": {
    zh: "只能指定本单位在用的审查人员或管理员",
    en: "Only the institution's active reviewers and administrators can be named",
  },
  "signOff.settingsChanged": {
    zh: "在您编辑期间，有人修改了这些设置。您填写的内容仍在下方，尚未保存。",
    en: "Someone changed these settings while you were editing them. Yours are still below, and are not saved.",
  },
  "letter.replyPassed": {
    zh: "反馈期限 {day} 已过，请先修改草稿中的期限。",
    en: "The date for a reply, {day}, has passed. Change it in the draft first.",
  },
  "letter.voidReasonMissing": { zh: "请填写作废原因", en: "Please say why it is voided" },
  "letter.alreadyVoid": { zh: "这份建议函已经作废。", en: "This letter has already been voided." },
  "letter.voidedBySigner": { zh: "建议函只能由签发人作废。", en: "Only those who sign letters can void one." },
  "letter.caseMovedOn": {
    zh: "起草单位已报送后续稿件，这一稿的结论不能再撤销。可以只作废建议函。",
    en: "The drafter has since submitted another version, so this one's conclusion cannot be withdrawn. The letter alone can be voided.",
  },
  "message.approvalWaiting": {
    zh: "《{title}》的建议函待您审批。",
    en: "The letter on “{title}” awaits your approval.",
  },
  "message.approvalReturned": {
    zh: "{name}退回了《{title}》的建议函。",
    en: "{name} sent back the letter on “{title}”.",
  },
  "message.approvalIssued": {
    zh: "您经办的《{title}》的建议函已签发（{number}）。",
    en: "The letter on “{title}” that you worked on was issued as {number}.",
  },
  "message.letterVoided": {
    zh: "{issuer}作废了就《{title}》签发的建议函（{number}）。",
    en: "{issuer} voided its letter {number} on “{title}”.",
  },
  "message.pathChanged": {
    zh: "{name}修改了本单位建议函的审批流程或审批人员。",
    en: "{name} changed how, or by whom, your institution's letters are signed off.",
  },
  "audit.approval.started": { zh: "将建议函报送审核", en: "Sent a letter for checking" },
  "audit.approval.agreed": { zh: "审核同意建议函", en: "Checked a letter and agreed" },
  "audit.approval.returned": { zh: "退回建议函", en: "Sent a letter back" },
  "audit.approval.withdrawn": { zh: "撤回报送的建议函", en: "Withdrew a letter from approval" },
  "audit.letterVoided": { zh: "作废建议函（{number}）", en: "Voided the letter {number}" },
  "audit.conclusionWithdrawn": {
    zh: "作废建议函（{number}）并撤销审查结论",
    en: "Voided the letter {number} and withdrew its conclusion",
  },
  "audit.slipDownloaded": { zh: "下载审批单", en: "Downloaded an approval slip" },
  "audit.letterWordingSet": { zh: "修改建议函的函头和常用语", en: "Changed the letterhead and standing wording" },
  "audit.pathCleared": { zh: "将建议函改为一人签发", en: "Let one person sign letters alone" },
  "audit.pathSet": {
    zh: "设置建议函审批：承办 {handle}；审核 {check}；签发 {sign}",
    en: "Set the sign-off of letters: handled by {handle}; checked by {check}; signed by {sign}",
  },
});
