/** What is drawn on a part of the text. A decision changes only a mark's colour, so the places are fetched once. */
import type { MarkedPart, ProblemPage } from "#contract/review/documents/finding-endpoints.ts";
import type { Mark } from "#contract/review/documents/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { type Listed, listFindings } from "./findings.ts";
import { digestOf, type Member } from "./problems.ts";
import { outlineOf } from "./tenders.ts";
import { documentToSee } from "./visibility.ts";

export async function listMarks({ db, caller }: Context, id: string, part: number): Promise<MarkedPart> {
  const document = await documentToSee(db, caller, id);
  const listed = await listFindings(db, id, part);
  return {
    lineup: lineupOf(listed),
    marks: listed.map((finding) => ({ ...finding, mark: markOf(finding) })),
    outline: await outlineOf(db, document),
  };
}

export function marksNow(members: readonly Member[], part: number): ProblemPage["marks"] {
  const listed = members.filter((member) => member.part === part).sort((a, b) => a.number - b.number);
  return {
    lineup: lineupOf(listed),
    now: listed.map((member) => (member.section === "deleted" ? "deleted" : markOf(member))),
  };
}

function markOf({ decision, risk }: Listed): Mark {
  return decision === "rejected" ? "rejected" : risk;
}

function lineupOf(listed: readonly Listed[]): string {
  return digestOf(listed.map(({ id, number, span }) => `${id} ${number} ${span?.start}`));
}
