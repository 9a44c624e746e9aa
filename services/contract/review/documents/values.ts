import { FINDING_RISKS, RISKS } from "#contract/common/findings.ts";

/** How a document reached us. A sample is one of our own fictional texts, and is marked as such wherever it shows. */
export const INTAKE_ORIGINS = ["upload", "paste", "sample"] as const;

/** A spot check is a supervisor's copy of a stored measure, so a count of measures must leave it out. */
export const ORIGINS = [...INTAKE_ORIGINS, "spot-check", "website"] as const;

/** A draft stays inside its institution. A measure in force is also seen by the reviewers above. */
export const STAGES = ["draft", "in-force"] as const;
export type Stage = (typeof STAGES)[number];

/** The ways in which a document is opened to someone outside the usual rule. */
export const GRANT_REASONS = ["submission", "assignment", "work-order", "letter"] as const;

/** A document that belongs to a complaint is kept to its institution, or to its owner if the complaint is about that. */
export const SEALS = ["institution", "owner"] as const;

export const LONGEST_NOTE = 1000;

/** The portal's address of a document, for messages and the audit log. */
export function documentLink(id: string): string {
  return `/detail?id=${id}`;
}

export const findingAnchor = (id: string): string => `finding-${id}`;

/** A finding's card, on whichever page of its document's findings it stands, beside its part of the text. */
export function findingLink({ documentId, part }: { documentId: string; part: number }, findingId: string): string {
  return `${documentLink(documentId)}${part > 1 ? `&part=${part}` : ""}&finding=${findingId}#${findingAnchor(findingId)}`;
}

/** The sections of the findings screen, in their order. Findings of different sections are never one problem. */
export const SECTIONS = ["clauses", "checks", "set-aside", "deleted"] as const;
export type Section = (typeof SECTIONS)[number];

/** How a finding is marked in the text: by its risk while it stands. */
export const MARKS = [...FINDING_RISKS, "rejected", "deleted"] as const;
export type Mark = (typeof MARKS)[number];

/**
 * `unread` was read in part, with nothing found in that part. `questions` was read whole and has only open questions,
 * which count for no risk but do not leave it clean. A measure that failed or still waits has no risk.
 */
export const MEASURE_RISKS = [...RISKS, "unread", "questions"] as const;
export type MeasureRisk = (typeof MEASURE_RISKS)[number];
