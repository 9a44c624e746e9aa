import { and, eq, inArray, isNotNull, ne } from "drizzle-orm";
import { bigramsOf, searchTextOf } from "#api/common/full-text/index.ts";
import { citeStandards } from "#api/common/statutes/index.ts";
import { decidableBy, visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import type { Comparison, LibraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { findStandard, STANDARDS } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import { cases } from "#schema/knowledge/library-cases.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { listCases } from "./case-lists.ts";

type Finding = Pick<typeof findings.$inferSelect, "id" | "quote" | "standard">;

const MOST_SHOWN = 3;
const NEWEST_SAVED = { pageNum: 1, pageSize: 200 };

/** A case under another article must share this much of its wording to be called similar. */
const LEAST_LIKENESS = 0.25;
const SAME_STANDARD = 0.5;

export async function compareWithCases(db: Database, caller: Caller, findingId: string): Promise<Comparison> {
  const [row] = await db
    .select({ finding: findings, documentTitle: documents.title, canDecide: decidableBy(caller), caseId: cases.id })
    .from(findings)
    .innerJoin(documents, eq(documents.id, findings.documentId))
    .leftJoin(cases, eq(cases.findingId, findings.id))
    .where(and(eq(findings.id, findingId), visibleTo(caller)));
  if (!row) throw new Refusal(notice("record.notFound"));
  const { finding, documentTitle, canDecide, caseId } = row;
  const isConfirmed = finding.decision === "confirmed";
  const cite = await citeStandards(db, [finding.standard]);
  return {
    finding: {
      ...finding,
      standard: cite(finding.standard),
      documentTitle,
      caseId: isConfirmed ? caseId : null,
      canSave: canDecide && isConfirmed && !caseId,
    },
    cases: await similarCases(db, caller, finding),
  };
}

async function similarCases(db: Database, caller: Caller, finding: Finding): Promise<LibraryCase[]> {
  const kin = STANDARDS.map(({ id }) => id).filter((id) => familyOf(id) === familyOf(finding.standard));
  const ofKin = and(inArray(cases.standard, kin), ne(cases.findingId, finding.id));
  const saved = await listCases(db, caller, ofKin, NEWEST_SAVED);
  const teaching = await listCases(db, caller, isNotNull(cases.teachingKey));

  const wording = new Set(bigramsOf(searchTextOf(finding.quote)));
  const likenessOf = ({ quote, standard }: LibraryCase): number => {
    const other = bigramsOf(searchTextOf(quote));
    const shared = (2 * other.filter((bigram) => wording.has(bigram)).length) / (wording.size + other.length);
    return shared + (standard.id === finding.standard ? SAME_STANDARD : kin.includes(standard.id) ? LEAST_LIKENESS : 0);
  };
  return [...saved.records, ...teaching.records]
    .map((candidate) => ({ candidate, likeness: likenessOf(candidate) }))
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_SHOWN)
    .map(({ candidate }) => candidate);
}

/** The items of one article belong together, and an item of the 条例 with those that refine it. */
function familyOf(id: string): string {
  const isRefined = STANDARDS.some(({ parent }) => parent === id);
  return findStandard(id)?.parent ?? (isRefined ? id : id.replace(/-\w+$/, ""));
}
