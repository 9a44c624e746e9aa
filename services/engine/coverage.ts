import type { DocumentKind } from "#contract/common/findings.ts";
import { RULES } from "./rules/index.ts";
import { checklistFor, type Standard } from "./standards/index.ts";
import { checksCiting } from "./tender/checks/index.ts";

/** The concrete standards that no rule or check looks for in this kind of document. */
export function leftToReviewer(kind: DocumentKind): Standard[] {
  const detected = new Set(RULES.flatMap(({ standards }) => standards[kind] ?? []));
  return checklistFor(kind).filter(({ id }) => !detected.has(id) && checksCiting(id, kind).length === 0);
}
