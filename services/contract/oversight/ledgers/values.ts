import { catalogue } from "#contract/common/wording.ts";

/** What a unit can say of a measure. */
export const ANSWERS = ["keep", "revise", "repeal", "expired"] as const;
export type Answer = (typeof ANSWERS)[number];

/** What the supervisor can say of an answer. Only "keep" is upheld. */
export const VERDICTS = ["upheld", "sent-back"] as const;

export const LEDGER_ACTS = [...ANSWERS, "sampled", ...VERDICTS] as const;

/** A measure is in exactly one of these. `sampled` is a "keep" that was drawn and awaits its check. */
export const LEDGER_STATES = ["owed", ...LEDGER_ACTS] as const;
export type LedgerState = (typeof LEDGER_STATES)[number];

/** The states that each figure counts. The first five add up to all the measures. */
export const STATES_OF = {
  owed: ["owed", "sent-back"],
  keep: ["keep", "sampled", "upheld"],
  revise: ["revise"],
  repeal: ["repeal"],
  expired: ["expired"],
  sampled: ["sampled"],
  upheld: ["upheld"],
  "sent-back": ["sent-back"],
} as const satisfies Record<LedgerState, readonly LedgerState[]>;

export const LEDGER_FIGURES = [...LEDGER_STATES, "late"] as const;
export type LedgerFigure = (typeof LEDGER_FIGURES)[number];

/** The figures of a table by unit, in order. */
export const UNIT_FIGURES = [...ANSWERS, "owed", "late"] as const;

export const LONGEST_LEDGER_REASON = 500;

export function ledgerLink(taskId: string): string {
  return `/ledger?id=${taskId}`;
}

export const ledgerNames = catalogue({
  all: { zh: "措施数", en: "Measures" },
  owed: { zh: "未填报", en: "Unanswered" },
  late: { zh: "已逾期", en: "Late" },
  keep: { zh: "保留", en: "Keep" },
  revise: { zh: "修改", en: "Revise" },
  repeal: { zh: "废止", en: "Repeal" },
  expired: { zh: "已失效", en: "Expired" },
  sampled: { zh: "抽中待复核", en: "Drawn for a check" },
  upheld: { zh: "复核同意保留", en: "Keeping upheld" },
  "sent-back": { zh: "退回重报", en: "Sent back" },
});
