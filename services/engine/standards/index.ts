import type { DocumentKind } from "#contract/common/findings.ts";
import { BIDDING_FIGURES, PROCUREMENT_FIGURES } from "./figures.ts";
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
  BIDDING_FIGURES,
  PROCUREMENT_FIGURES,
].flat();

type Law = {
  /** What a finding is cited under first. */
  main: Standard[];
  /** Also checked, but a rule cites it only beneath the main law. */
  supporting: Standard[];
  /** Not checked item by item, though a reviewer may cite it. */
  related: Standard[];
};

const LAW: Record<DocumentKind, Law> = {
  policy: { main: [...MEASURES, ...TENDER_RULES], supporting: [], related: [...REGULATION, ...NOTICE_38] },
  tender: { main: BIDDING, supporting: BIDDING_FIGURES, related: TENDER_RULES },
  procurement: { main: [...PROCUREMENT, ...ORDER_87], supporting: [...NOTICE_38, ...PROCUREMENT_FIGURES], related: [] },
};

const BY_ID = new Map(STANDARDS.map((standard) => [standard.id, standard]));

export function findStandard(id: string): Standard | undefined {
  return BY_ID.get(id);
}

/** The standards that a reviewer may cite against a document of this kind, the most fitting law first. */
export function standardsFor(kind: DocumentKind): Standard[] {
  return Object.values(LAW[kind]).flat();
}

/** The concrete situations that a full review of this kind of document goes through. */
export function checklistFor(kind: DocumentKind): Standard[] {
  return [...LAW[kind].main, ...LAW[kind].supporting].filter(({ catchAll }) => !catchAll);
}

/** The standards that can lead a finding. */
export function mainStandardsFor(kind: DocumentKind): readonly Standard[] {
  return LAW[kind].main;
}
