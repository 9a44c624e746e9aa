/** Which corrections of a tender's facts still hold in its revised version. */
import { and, desc, eq, lt } from "drizzle-orm";
import type { Analysis } from "#api/common/engine-sandbox/index.ts";
import { type Block, plainText } from "#contract/common/structured-text.ts";
import { FACTS, type TenderFacts } from "#contract/common/tender.ts";
import type { Database } from "#platform/database/index.ts";
import { documents } from "#schema/review/documents.ts";
import { tenders } from "#schema/review/tenders.ts";
import { loadParts } from "./parts.ts";
import { wordingOf } from "./quotes.ts";
import { resembles } from "./resemblance.ts";
import type { Document } from "./visibility.ts";

const DAY = /月.{1,3}[日号]|\d{4}[-/.]\d{1,2}[-/.]\d|截止|开标|顺延|延期|日起/;

/**
 * Lines that may state a fact. It was corrected because it was misread, so reading the same again does not show that
 * it is unchanged. A budget may be any sum or bare number, except in a line on a deposit or on marks.
 */
const MAY_STATE: Record<keyof TenderFacts, RegExp> = {
  project: /项目名称/,
  buyer: /(采购|招标)(人|单位)(名称)?:/,
  agent: /代理(机构|公司)(名称)?:/,
  method: /(采购|招标)方式|(公开|邀请)招标|磋商|谈判|询价|单一来源/,
  purchase: /项目名称|类别|类型|属性|品目|(货物|服务|工程)(类|采购|项目)/,
  budget: /预算|限价|控制价|估算|概算|投资|^(?!.*保证金).*[元圆万亿¥]|^(?!.*(保证金|\d分|\d日)).*\d/,
  offeredFrom: DAY,
  offeredUntil: DAY,
  deadline: DAY,
};

/** After a revision's first reading. True if it took over corrections, with which it must be checked again. */
export async function carryFacts(db: Database, revised: Document, analysis: Analysis): Promise<boolean> {
  if (revised.revision === 1 || revised.engineVersion || analysis.status === "failed" || !analysis.tender) return false;
  const corrections = await correctionsThatHold(db, revised, analysis.blocks, analysis.tender.facts);
  if (Object.keys(corrections).length === 0) return false;
  const reading = { ...analysis.tender, checklist: [] };
  await db.insert(tenders).values({ documentId: revised.id, reading, corrections }).onConflictDoNothing();
  return true;
}

/** Of the latest earlier version that it resembles, so that a correction that was taken back stays so. */
async function correctionsThatHold(
  db: Database,
  { seriesId, revision }: Document,
  blocks: readonly Block[],
  read: TenderFacts,
): Promise<Partial<TenderFacts>> {
  const earlier = await db
    .select({ id: documents.id, reading: tenders.reading, corrections: tenders.corrections })
    .from(tenders)
    .innerJoin(documents, eq(documents.id, tenders.documentId))
    .where(and(eq(documents.seriesId, seriesId), lt(documents.revision, revision)))
    .orderBy(desc(documents.revision));
  if (earlier.every(({ corrections }) => Object.keys(corrections).length === 0)) return {};
  for (const { id, reading, corrections } of earlier) {
    const before = (await loadParts(db, id)).flatMap((part) => part.blocks);
    if (!resembles(plainText(before), plainText(blocks))) continue;
    const isUnchanged = (fact: keyof TenderFacts): boolean =>
      read[fact] === reading.facts[fact] && linesOn(fact, before) === linesOn(fact, blocks);
    const held = FACTS.filter((fact) => fact in corrections && isUnchanged(fact));
    return Object.fromEntries(held.map((fact) => [fact, corrections[fact]]));
  }
  return {};
}

/** Without their numbering, which changes when a clause is deleted. */
function linesOn(fact: keyof TenderFacts, blocks: readonly Block[]): string {
  return blocks
    .map(({ text }) => wordingOf(text).replace(/^(\d{1,2}[.、](?!\d)|\(\d{1,2}\))/, ""))
    .filter((line) => MAY_STATE[fact].test(line))
    .join("\n");
}
