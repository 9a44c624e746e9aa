import type { DocumentKind, FindingRisk } from "#contract/common/findings.ts";
import type { Part } from "../concepts/concept.ts";
import type { TenderPart } from "../structure/parts.ts";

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
  /** Clears the clause when it stands in it, or in the headings, stem or row above it. */
  unlessUnder?: Part;
  /** It does not count in these parts of a tender. */
  outside?: readonly TenderPart[];
  /** It counts only if the tender's qualifications name the offending words too. */
  isAlsoRequired?: true;
  /** Clears the clause when what the tender buys is described in these words. */
  unlessNeeded?: Part;
  /** It counts only in a policy, since tenders say the same in the ordinary course. */
  inPolicies?: true;
  /** It counts only in a scope article, stem or definition that governs some reward. */
  governs?: true;
  /** It does not count where the offending words hold a term that the text defines. The definition is judged instead. */
  unlessDefined?: true;
  /** Lawful clauses often read this way too, so the scorer must agree. */
  weak?: true;
};

/** A circumstance that would make a practice lawful. `excuses.ts` recognises each, and `match.ts` weighs it. */
export type Excuse = "national-basis" | "individuals" | "open-competition" | "equal-treatment";

/** The replacement may use $1 for a word that `offending` captures. */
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
  /** It raises a question that the text cannot settle. That is a check of low risk, asked once in a document. */
  asks?: true;
  /** With `asks`: the question is asked once for each thing that this finds in the clause, such as each licence. */
  askedOnceFor?: Part;
  /** All that it finds in one scoring item, or in one document, is one problem, reported at its first clause. */
  oncePer?: "item" | "document";
  /** In formal Chinese, with {words} for the offending words. */
  reason: string;
  /** What to remove or change, and why, with {words} as above. */
  suggestion: string;
  /** Replacements that mend the clause. The result is offered only if the engine no longer flags it. */
  rewrite?: readonly Rewrite[];
  /** Where no replacement fits, the whole provision around the offending words is struck out. */
  strikes?: true;
  /** With `strikes`: only a provision that holds this is struck out, since others keep a lawful core. */
  strikesIf?: Part;
  /** A lawful clause with blanks, offered where no rewrite keeps any of the original. */
  model?: string;
  /** Both lists run as tests, in the first kind of document that `standards` names. */
  unlawful: readonly string[];
  lawful: readonly string[];
};
