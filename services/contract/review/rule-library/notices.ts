import { catalogue } from "#contract/common/wording.ts";

export const ruleLibraryNotices = catalogue({
  "rule.nameMissing": { zh: "请填写规则名称", en: "Please name the rule" },
  "rule.wordsMissing": { zh: "请填写须同时出现的词语", en: "Please enter the words that must appear together" },
  "rule.adviceMissing": { zh: "请填写修改建议", en: "Please give the advice for the drafter" },
  "rule.tooManyWords": { zh: "最多填写 {most} 个词语", en: "Enter at most {most} words" },
  "rule.wordLength": {
    zh: "每个词语应为 {least} 至 {most} 字，“{word}”不符合",
    en: "Each word needs {least} to {most} characters, which “{word}” does not have",
  },
  "rule.wordSpansSentences": {
    zh: "规则逐句匹配，词语中不能有句号、问号或叹号：“{word}”",
    en: "A rule matches one sentence at a time, so a word cannot hold the end of one: “{word}”",
  },
  "rule.alwaysExcused": {
    zh: "“{word}”包含在须同时出现的词语中，这条规则将永远不会命中",
    en: "“{word}” is part of the words that must appear, so the rule could never match",
  },
  "rule.tooManyOn": {
    zh: "每个机构最多启用 {most} 条规则，请先停用不再需要的规则。",
    en: "An institution can have {most} rules switched on. Switch off one that is no longer needed.",
  },
  "rule.inherited": {
    zh: "此项继承自上级机构，只能由其更改。",
    en: "This is inherited from an institution above, and only that one can change it.",
  },
  "rule.trialBusy": {
    zh: "已有试运行正在进行，请过几秒再试。",
    en: "Another trial is running. Try again in a few seconds.",
  },
  "rule.trialFailed": { zh: "试运行未能完成，请重试。", en: "The trial could not be finished. Please try again." },
  "exemption.notRejected": {
    zh: "只有系统提出、且已被排除的问题才能批准豁免，数值核对除外。",
    en: "Only a finding that the system raised and a person rejected can be exempted, and not a check of a figure.",
  },
  "exemption.sealed": {
    zh: "此文件属于举报材料，不能据以批准豁免。",
    en: "This document is part of a complaint, so no exemption can rest on it.",
  },
  "exemption.exists": {
    zh: "本机构已批准此条款的豁免。",
    en: "Your institution has already approved an exemption for this clause.",
  },
  "exemption.nothingSetAside": {
    zh: "没有被豁免搁置的问题，可能已有人处理，或豁免已撤回。请重新加载页面。",
    en: "Nothing is set aside here now: someone may have decided, or withdrawn the exemption. Reload the page.",
  },
  "audit.ruleSaved": {
    zh: "保存本地规则“{name}”（{words} 个词语，{excuses} 个除外词语）",
    en: "Saved the local rule “{name}” (words: {words}, excuses: {excuses})",
  },
  "audit.ruleOn": { zh: "启用本地规则“{name}”", en: "Switched on the local rule “{name}”" },
  "audit.ruleOff": { zh: "停用本地规则“{name}”", en: "Switched off the local rule “{name}”" },
  "audit.ruleTried": { zh: "在 {read} 份文件上试运行本地规则", en: "Tried a local rule on {read} documents" },
  "audit.exemptionApproved": { zh: "批准豁免（{citation}）", en: "Approved an exemption ({citation})" },
  "audit.exemptionWithdrawn": { zh: "撤回豁免（{citation}）", en: "Withdrew an exemption ({citation})" },
  "audit.finding.restored": {
    zh: "恢复被豁免搁置的问题（{location}）",
    en: "Brought back a finding that was set aside ({location})",
  },
});
