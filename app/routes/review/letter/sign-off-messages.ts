import { catalogue } from "#contract/common/wording.ts";

export const signOffMessages = catalogue({
  slip: { zh: "审批单", en: "Approval slip" },
  standingIn: { zh: "{name}（代）", en: "{name}, standing in" },
  start: { zh: "报送审核…", en: "Send for checking…" },
  startTitle: { zh: "报送审核", en: "Send the letter for checking" },
  startNow: { zh: "报送", en: "Send it" },
  startWarning: {
    zh: "报送后草稿不能修改，经审核、签发后发出。审批期间改动问题或审查信息的，须重新报送。",
    en: "The draft cannot be edited while it is checked and signed. If the findings or particulars change meanwhile, it must be sent again.",
  },
  started: { zh: "建议函已报送审核。", en: "The letter was sent for checking." },
  sentByHandlers: {
    zh: "本单位实行三级审批，由承办人（{names}）报送审核。",
    en: "Your institution signs off in three steps. Its handlers ({names}) send a letter for checking.",
  },
  awaits: { zh: "待{step}：{names}", en: "{step} is with {names}" },
  awaitsStandIn: {
    zh: "待{step}。指定的人员已不在岗，可由以下人员代办：{names}",
    en: "{step} is due, and those named for it have left. These can stand in: {names}",
  },
  nobodyLeft: {
    zh: "待{step}，但本单位已没有可以办理的人员。请管理员在“建议函设置”中调整。",
    en: "{step} is due, but nobody is left to do it. Ask an administrator to change the letter settings.",
  },
  handleOpinion: { zh: "承办意见", en: "Handler's opinion" },
  checkOpinion: { zh: "审核意见", en: "Checker's opinion" },
  signOpinion: { zh: "签发意见", en: "Signer's opinion" },
  opinionHint: {
    zh: "意见写入审批单。同意的意见还写入审查表，起草单位可以看到。",
    en: "It goes on the approval slip. An opinion that agrees also goes on the review form, which the drafter can read.",
  },
  agree: { zh: "同意，送签发", en: "Agree, and pass it on" },
  agreed: { zh: "已同意，并送签发。", en: "You agreed, and it has gone to be signed." },
  sign: { zh: "同意并签发", en: "Agree, and issue it" },
  sendBack: { zh: "退回承办人", en: "Send it back" },
  sentBack: { zh: "已退回承办人。", en: "It was sent back to its handler." },
  withdraw: { zh: "撤回报送", en: "Withdraw it" },
  withdrawn: { zh: "已撤回，可以继续修改。", en: "It was withdrawn, and can be edited again." },
  otherPapers: { zh: "查看审查表", en: "See the review form" },
  void: { zh: "作废…", en: "Void…" },
  voidTitle: { zh: "作废{number}？", en: "Void {number}?" },
  voidNow: { zh: "作废", en: "Void it" },
  voidWarning: {
    zh: "作废不能恢复。原函留档并标为作废，文号不再使用；修改草稿后可以重新签发。",
    en: "This cannot be undone. The letter stays on record, marked, and its number is not used again. Its draft can then be corrected and issued afresh.",
  },
  voidReason: { zh: "作废原因", en: "Reason" },
  voidReasonHint: {
    zh: "印在原函上，收文单位可以看到。",
    en: "It is printed on the letter, which its addressee can read.",
  },
  withdrawConclusion: { zh: "同时撤销审查结论", en: "Withdraw the conclusion too" },
  withdrawConclusionHint: {
    zh: "问题认定或结论有误时勾选：审查表一并作废，送审件恢复为待审查。",
    en: "Tick this if the findings or the conclusion were wrong. The review form is voided too, and a submission awaits review again.",
  },
  voided: {
    zh: "建议函已作废。请修改草稿后重新签发。",
    en: "The letter was voided. Correct its draft, and issue it afresh.",
  },
  replacing: {
    zh: "{number}已作废，这份草稿签发后将取代它。",
    en: "{number} was voided. Once issued, this draft replaces it.",
  },
});
