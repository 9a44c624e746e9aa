export const RULE_LIMITS = { words: 8, excuses: 20, shortestWord: 2, longestWord: 40, switchedOn: 200 } as const;

/** A trial reads the newest documents, and stops at whichever of these it reaches first. */
export const TRIAL_LIMITS = { documents: 200, characters: 3_000_000, seconds: 8, clausesShown: 20 } as const;

export const RULE_LIBRARY = "/ruleLibrary";
export const RULE_EDITOR = `${RULE_LIBRARY}/rule`;

const LOCAL = "local:";

/** What a local rule's findings give as their rule, and so what the statistics know it by. */
export function localRuleKey(id: string): string {
  return LOCAL + id;
}

/** The id of the local rule that this key names. The engine's own rules have none. */
export function localRuleIdOf(key: string | null): string | null {
  return key?.startsWith(LOCAL) ? key.slice(LOCAL.length) : null;
}

export function ruleLink(id: string): string {
  return `${RULE_EDITOR}?id=${id}`;
}

export const EXEMPTIONS_LINK = `${RULE_LIBRARY}?tab=exemptions`;

/** The clauses that people rejected: all of them, or those that one rule raised. */
export function rejectedClausesLink(rule?: string): string {
  return `${RULE_LIBRARY}?${new URLSearchParams({ tab: "rejected", ...(rule && { rule }) })}`;
}
