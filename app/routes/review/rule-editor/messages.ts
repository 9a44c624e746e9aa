import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "编辑本地规则", en: "Edit a local rule" },
  lead: {
    zh: "一句话同时含有全部词语、且没有除外词语时，即被提出。空格、全半角和繁简体不影响匹配；未勾选的选项和禁止性表述不会命中。",
    en: "A sentence is raised when it has all the words and none that excuses. Spacing and traditional characters make no difference, and unticked options and bans do not match.",
  },
  fromFinding: { zh: "请从这个条款中挑出关键词语：", en: "Pick the telling words from this clause:" },
  name: { zh: "规则名称", en: "Name" },
  words: { zh: "须同时出现的词语", en: "Words that must appear together" },
  wordsHint: {
    zh: "用空格、顿号或换行分隔，最多 {words} 个。按原样匹配，没有通配符。",
    en: "Up to {words}, separated by spaces, commas or lines. They match as written, with no wildcards.",
  },
  excuses: { zh: "除外词语", en: "Words that excuse" },
  excusesHint: { zh: "出现其中任何一个，即不提出。", en: "Any one of these keeps the sentence from being raised." },
  standard: { zh: "审查标准", en: "Standard" },
  standardHint: {
    zh: "规则只用于适用该标准的那类文件。",
    en: "The rule runs on the kinds of document that this standard applies to.",
  },
  risk: { zh: "风险等级", en: "Risk level" },
  advice: { zh: "修改建议", en: "Advice" },
  isOn: { zh: "启用，适用于本机构及下级机构", en: "Switched on, here and in the institutions beneath" },
  tryIt: { zh: "试运行", en: "Try it" },
  trial: { zh: "试运行结果", en: "The trial" },
  notTried: {
    zh: "启用前，请先在您有权查看的文件上试运行。试运行不保存规则，也不改动任何文件。",
    en: "Before you switch it on, try it on the documents that you may see. A trial saves nothing and changes no document.",
  },
  outcome: {
    zh: "读取了 {read} 份文件，在其中 {documents} 份中命中 {clauses} 处。规则尚未保存。",
    en: "Documents read: {read}. With a match: {documents}. Clauses matched: {clauses}. Nothing is saved yet.",
  },
  newestOnly: {
    zh: "适用的文件共 {eligible} 份，只读取了最新的部分。",
    en: "Only the newest of the {eligible} documents that it applies to were read.",
  },
  firstOnly: { zh: "以下是前 {count} 处。", en: "The first {count} follow." },
});
