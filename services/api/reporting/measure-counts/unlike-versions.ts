/** Finds what was uploaded as a version of a measure but is none, such as a cover note. */
import { loadParts, resembles } from "#api/review/documents/index.ts";
import { isOpenQuestion } from "#contract/common/findings.ts";
import { plainText } from "#contract/common/structured-text.ts";
import type { Database } from "#platform/database/index.ts";
import { type Family, versionsOf } from "./definition.ts";

/**
 * Those that resemble no earlier version. An unlike one is no yardstick for the next, so a note sent twice gains
 * nothing. A flagged text after a clean one does count, since passing it over would show the measure as clean.
 */
export async function findUnlikeVersions(db: Database, family: Family): Promise<string[]> {
  const versions = versionsOf(family);
  if (versions.length < 2) return [];
  const unlikeIds: string[] = [];
  const accepted: { id: string; text: string; quotes: string[] }[] = [];
  for (const { id } of versions) {
    const text = plainText((await loadParts(db, id)).flatMap((part) => part.blocks));
    if (!text) continue;
    const [latest] = accepted;
    const isVersion =
      !latest ||
      (isFlagged(family, id) && !isFlagged(family, latest.id)) ||
      accepted.some((earlier) => resembles(earlier.text, text, earlier.quotes));
    if (isVersion) accepted.unshift({ id, text, quotes: findingsOn(family, id).map(({ quote }) => quote) });
    else unlikeIds.push(id);
  }
  return unlikeIds;
}

/** On the version itself and on spot checks' copies of it. */
function findingsOn({ documents, findings }: Family, versionId: string): Family["findings"] {
  const texts = documents.filter(({ id, originalId }) => id === versionId || originalId === versionId);
  return findings.filter(({ documentId }) => texts.some(({ id }) => id === documentId));
}

function isFlagged(family: Family, versionId: string): boolean {
  return findingsOn(family, versionId).some(
    (finding) => finding.decision === "confirmed" || (finding.decision === "suspected" && !isOpenQuestion(finding)),
  );
}
