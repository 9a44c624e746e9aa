import { catalogue } from "#contract/common/wording.ts";

/** The usual reasons for rejecting a finding. The Chinese is what goes on record, as with all legal content. */
export const stockReasons = catalogue({
  basis: { zh: "有法律、行政法规依据", en: "National law provides for it" },
  equal: { zh: "对各类经营者平等适用", en: "It treats all businesses alike" },
  contest: { zh: "经公平竞争程序确定", en: "It was decided by fair competition" },
  need: { zh: "与项目实际需要相适应", en: "The project really needs it" },
  outside: { zh: "不涉及经营者经济活动", en: "It does not concern business" },
  misread: { zh: "原文并无此意", en: "The text does not say that" },
  repeat: { zh: "与其他问题重复", en: "It repeats another finding" },
});

export const STOCK_REASONS = ["basis", "equal", "contest", "need", "outside", "misread", "repeat"] as const;
