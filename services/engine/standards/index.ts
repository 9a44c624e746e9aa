import type { DocumentKind } from "#contract/values/review.ts";
import type { Standard } from "./instrument.ts";
import { MEASURES } from "./measures.ts";
import { NOTICE_38, ORDER_87, PROCUREMENT } from "./procurement.ts";
import { REGULATION } from "./regulation.ts";
import { BIDDING, TENDER_RULES } from "./tendering.ts";

export type { Standard };

export const STANDARDS: readonly Standard[] = [
  REGULATION,
  MEASURES,
  TENDER_RULES,
  BIDDING,
  PROCUREMENT,
  ORDER_87,
  NOTICE_38,
].flat();

/** The law that a kind of document is checked against, and the law that may be cited beside it. */
const LAW: Record<DocumentKind, { checked: Standard[]; related: Standard[] }> = {
  policy: { checked: [...MEASURES, ...TENDER_RULES], related: [...REGULATION, ...NOTICE_38] },
  tender: { checked: BIDDING, related: TENDER_RULES },
  procurement: { checked: [...PROCUREMENT, ...ORDER_87, ...NOTICE_38], related: [] },
};

const BY_ID = new Map(STANDARDS.map((standard) => [standard.id, standard]));

export function findStandard(id: string): Standard | undefined {
  return BY_ID.get(id);
}

/** The standards that a reviewer may cite against a document of this kind, the most fitting law first. */
export function standardsFor(kind: DocumentKind): Standard[] {
  return [...LAW[kind].checked, ...LAW[kind].related];
}

/** The concrete situations that a full review of this kind of document goes through. */
export function checklistFor(kind: DocumentKind): Standard[] {
  return LAW[kind].checked.filter(({ catchAll }) => !catchAll);
}
