import type { Category, FindingRisk } from "#contract/common/findings.ts";
import type { Span } from "#contract/common/structured-text.ts";
import type { Notice } from "#contract/notices.ts";

export const ACTIVE_READING_STATES = ["queued", "reading"] as const;

/** `incomplete` left passages unread, and `setAside` is such a one that a person chose to go without. */
export const READING_STATES = [
  ...ACTIVE_READING_STATES,
  "done",
  "incomplete",
  "setAside",
  "cancelled",
  "refused",
] as const;
export type ReadingState = (typeof READING_STATES)[number];

export function isUnderWay(state: ReadingState): boolean {
  return ACTIVE_READING_STATES.some((active) => active === state);
}

export type ModelFinding = Span & {
  quote: string;
  location: string;
  standard: string;
  category: Category;
  risk: FindingRisk;
  reason: string;
  suggestion: string;
};

/** It names its finding by place and standard, since a new analysis gives the same finding a new id. */
export type Doubt = { start: number; standard: string; reason: string };

/**
 * What the model made of some text, once verified. `unplaced` words each finding whose quote or standard could not be
 * found, for a person to look at. It is stored as JSON.
 */
export type Opinion = { findings: ModelFinding[]; doubts: Doubt[]; unplaced: Notice[] };
