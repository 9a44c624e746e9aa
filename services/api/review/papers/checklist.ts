/** The review form's answer to each of the 条例's nineteen items. */

import type { Finding } from "#contract/review/documents/endpoints.ts";
import { RESERVATIONS, type Reservation } from "#contract/review/papers/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import { findStandard, type Standard } from "#engine/index.ts";
import { REGULATION } from "#engine/standards/regulation.ts";

export type Answer = { violates: boolean | undefined; confirmed: Finding[]; suspected: Finding[] };

/** "No" is said only without any of these. */
export function reservationsOn({ document, findings, particulars }: Review): Reservation[] {
  const holds: Record<Reservation, boolean> = {
    unread: document.status !== "reviewed",
    undecided: findings.some(({ decision }) => decision === "suspected"),
    unchecked: !particulars.isCheckedThrough,
    // A breach of the tendering rules is often one of the 条例 too, and nobody has said of which item.
    otherLaw:
      (document.kind ?? "policy") === "policy" &&
      findings.some((finding) => finding.decision === "confirmed" && itemsOf(finding).length === 0),
  };
  return RESERVATIONS.filter((reservation) => holds[reservation]);
}

/** `others` answers for the findings under other law. */
export function checklistOf(review: Review): { items: (Answer & { item: Standard })[]; others: Answer } {
  const isSettled = reservationsOn(review).length === 0;
  function answerOn(concerns: (finding: Finding) => boolean): Answer {
    const findings = review.findings.filter(concerns);
    const confirmed = findings.filter(({ decision }) => decision === "confirmed");
    const suspected = findings.filter(({ decision }) => decision === "suspected");
    return { violates: confirmed.length > 0 ? true : isSettled ? false : undefined, confirmed, suspected };
  }
  return {
    items: REGULATION.map((item) => ({ item, ...answerOn((finding) => itemsOf(finding).includes(item)) })),
    others: answerOn((finding) => itemsOf(finding).length === 0),
  };
}

function itemsOf({ standard, furtherStandards }: Finding): Standard[] {
  const cited = [standard, ...furtherStandards].map(({ id }) => findStandard(id)?.parent ?? id);
  return REGULATION.filter(({ id }) => cited.includes(id));
}
