import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  lead: {
    zh: "这些信息会写入公平竞争审查表；登记的例外还会写入建议函。各项均可稍后补填。",
    en: "These go into the review form, and an exception into the letter too. Any of them can be filled in later.",
  },
  readOnly: { zh: "您可以查看，但不能修改这些信息。", en: "You can see these, but not change them." },
  saved: { zh: "审查信息已保存。", en: "The particulars were saved." },

  measure: { zh: "政策措施", en: "The measure" },
  documentType: { zh: "文件类型", en: "Document type" },
  governmentLevel: { zh: "政府层级", en: "Government level" },
  sector: { zh: "涉及行业领域", en: "Sector" },
  contact: { zh: "起草单位联系人及电话", en: "The drafter's contact and phone" },

  hearing: { zh: "听取意见", en: "Consultation" },
  consulted: { zh: "已听取意见的对象", en: "Who was heard" },
  consultation: { zh: "听取意见的时间、方式及采纳情况", en: "When, how, and what was taken up" },
  expertOpinion: { zh: "专家咨询意见", en: "Expert opinion" },

  exception: { zh: "例外规定", en: "Exception" },
  exceptionHint: {
    zh: "适用例外须同时具备法定情形、没有影响更小的替代方案，以及实施期限或终止条件。",
    en: "An exception needs a ground, no less harmful alternative, and an end date or ending condition.",
  },
  ground: { zh: "适用情形", en: "Ground" },
  noException: { zh: "不适用例外", en: "No exception" },
  effect: { zh: "具有或者可能具有的排除、限制竞争效果", en: "Restrictive effect" },
  reasons: { zh: "适用理由", en: "Reasons" },
  reasonsHint: {
    zh: "写明涉及的条款，以及为何属于该情形。",
    en: "Name the clauses, and say why the ground covers them.",
  },
  noAlternative: { zh: "没有影响更小的替代方案的理由", en: "Why nothing less harmful would do" },
  endsOn: { zh: "实施期限", en: "End date" },
  endsOnHint: { zh: "到期前 {days} 天会发消息提醒。", en: "A reminder comes {days} days before." },
  endCondition: { zh: "终止条件", en: "Ending condition" },
  termReason: { zh: "实施期限或者终止条件的合理性", en: "Why that term is reasonable" },

  checking: { zh: "人工核对", en: "Your own check" },
  isCheckedThrough: {
    zh: "已通读全文，并对照审查标准逐项核对",
    en: "I have read the whole text against each of the standards",
  },
  checkedHint: {
    zh: "系统未提示不等于没有问题。勾选此项后，审查表才会对没有问题的项目填“否”。",
    en: "That nothing was flagged does not mean that nothing is wrong. The review form answers “no” only once this is ticked.",
  },
});
