import type { DocumentKind, FindingRisk } from "#contract/values/review.ts";
import type { Part } from "../concepts/concept.ts";

/** One way in which a violation shows in a clause. */
export type Sign = {
  /** The offending words, which the reason quotes. */
  words: Part;
  /** Each must stand in the same clause. */
  with?: readonly Part[];
  /** Each must stand in the clause, in the headings, stem or row above it, or in a sentence beside it. */
  near?: readonly Part[];
  /** Clears the clause when it stands in it. */
  unless?: Part;
  /** Lawful clauses often read this way too, so the scorer must agree. */
  weak?: true;
};

/** A circumstance that makes a practice lawful. `stance.ts` recognises each. */
export type Excuse = "national-basis" | "individuals" | "open-competition" | "equal-treatment";

export type Rewrite = readonly [offending: Part, replacement: string];

export type Rule = {
  id: string;
  /** What it finds, for the reference page. */
  summary: string;
  /** The standards that it can cite in each kind of document, the usual one first. It runs only on the kinds named. */
  standards: { [Kind in DocumentKind]?: readonly [string, ...string[]] };
  risk: FindingRisk;
  signs: readonly Sign[];
  excuses?: readonly Excuse[];
  /** In formal Chinese, with {words} for the offending words. */
  reason: string;
  /** What to remove or change, and why, with {words} as above. */
  suggestion: string;
  /** Replacements that mend the clause. The result is offered only if the engine no longer flags it. */
  rewrite?: readonly Rewrite[];
  /** Both lists run as tests, in the first kind of document that `standards` names. */
  unlawful: readonly string[];
  lawful: readonly string[];
};
