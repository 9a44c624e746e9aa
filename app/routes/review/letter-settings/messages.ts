import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  path: { zh: "签发流程", en: "Signing off" },
  alone: { zh: "一人签发", en: "One person" },
  threeSteps: { zh: "承办、审核、签发三级审批", en: "Handled, checked and signed by three people" },
  pathHint: {
    zh: "三级审批时，审查结论只能随建议函签发作出。改回一人签发，正在进行的审批即告终止。",
    en: "With three steps, a conclusion is reached only by signing its letter. Going back to one person ends the approvals that are waiting.",
  },
  named: {
    zh: "三级审批的每个环节至少指定一人，由其中任何一人办理；一人只能担任一个环节。某环节的人员都不在岗时，由其他审查人员代办，并在审批单上注明。",
    en: "For three steps, name at least one person for each, any of whom can take it. Nobody can be named for two. Once all those named for a step have left, another reviewer stands in, and the approval slip says so.",
  },
  wording: { zh: "函头和常用语", en: "Letterhead and standing wording" },
  wordingLead: {
    zh: "用于此后起草的建议函。已签发的不受影响。",
    en: "These go into letters drafted from now on. Issued letters stay as they are.",
  },
  letterhead: { zh: "函头（红色的发文机关标志）", en: "Letterhead (the name in red)" },
  letterheadHint: { zh: "留空则使用发文机关的名称。", en: "Left empty, it is the issuer's name." },
  opening: { zh: "开头语", en: "Opening words" },
  openingHint: { zh: "写在正文第一句之前。", en: "They stand before the first sentence." },
  closing: { zh: "结束语", en: "Closing words" },
  contact: { zh: "联系人及电话", en: "Contact and telephone" },
  copyTo: { zh: "抄送机关", en: "Copies to" },
});
