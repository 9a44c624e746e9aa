/** A made-up province with two years of reviews, written straight into the tables. */

import { randomUUID } from "node:crypto";
import { arrayContains, eq, type SQL, sql } from "drizzle-orm";
import { FIRST_USER_NAME, findUserByName, type User } from "#api/identity/accounts/index.ts";
import { rebuildFigures } from "#api/reporting/measure-counts/index.ts";
import { parseSettings } from "#contract/settings.ts";
import { STANDARDS } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import { createLog } from "#platform/log.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { startServices } from "#server/services.ts";
import { millisecondsOf } from "../harness/figures.ts";
import { isRoutine } from "../harness/log-lines.ts";

const PROVINCE = "330000";
export const CITY = "330100";

/** Each but the last names an industry to the classifier. */
const SUBJECTS = "农业 制造业 燃气 建筑业 物流 商贸 软件 金融 环保 学校 医疗 旅游 产业".split(" ");

type Options = { unitsInARegion?: number; more?(db: Database): Promise<void> };

export async function fillProvince(
  settings: Record<string, string>,
  count: number,
  { unitsInARegion = 10, more }: Options = {},
): Promise<void> {
  const services = await startServices(
    parseSettings(settings),
    createLog((line) => isRoutine(line) || console.error(line)),
  );
  try {
    const { db } = services.platform;
    const admin = await findUserByName(db, FIRST_USER_NAME);
    if (!admin) throw new Error("The new data folder has no administrator");
    const units = await addInstitutions(db, admin.institutionId, unitsInARegion);
    await more?.(db);
    await addReviews(db, admin, units, count);
    const seconds = (await millisecondsOf(() => rebuildFigures(db))) / 1000;
    console.log(`${units.length} institutions. Counting everything anew took ${Math.round(seconds)} s`);
    await db.execute(sql`vacuum (analyze)`);
  } finally {
    await services.close();
  }
}

/** In every region a supervising office, with the region's other units beneath it. */
async function addInstitutions(db: Database, rootId: string, unitsInARegion: number): Promise<string[]> {
  await db.update(institutions).set({ regionCode: PROVINCE }).where(eq(institutions.id, rootId));
  const all = await db
    .select()
    .from(regions)
    .where(arrayContains(regions.lineage, [PROVINCE]))
    .orderBy(regions.code);
  const offices = new Map(all.map(({ code }) => [code, code === PROVINCE ? rootId : randomUUID()]));
  const rows = all.flatMap(({ code: regionCode, name, lineage: codes }) => {
    const office = codes.flatMap((code) => offices.get(code) ?? []);
    const units = Array.from({ length: unitsInARegion - 1 }, () => [...office, randomUUID()]);
    const level = ([1, 2, 3] as const)[codes.length - 1] ?? 3;
    return [office, ...units].flatMap((lineage) => {
      const [id = "", parentId] = lineage.toReversed();
      return parentId ? { id, parentId, lineage, name: `${name}单位`, level, regionCode } : [];
    });
  });
  for (const batch of batchesOf(rows)) await db.insert(institutions).values(batch);
  return rows.map(({ id }) => id);
}

/** A number from 0 up to `range` that follows from the seed, and is unrelated to one of another name. */
function drawn(seed: SQL, name: string, range: number): SQL {
  return sql`(hashtext(${seed} || ${name}::text) & 2147483647) % ${range}::int`;
}

function oneOf(seed: SQL, name: string, choices: readonly string[]): SQL {
  return sql`(string_to_array(${choices.join()}, ','))[1 + ${drawn(seed, name, choices.length)}]`;
}

/** Two in five have two findings each. The office above has decided on half of those, and issued an order on some. */
async function addReviews(db: Database, { id: userId }: User, units: readonly string[], count: number): Promise<void> {
  const n = sql`n::text`;
  const clause = sql`n::text || '-' || clause::text`;
  const id = sql`md5(n::text)::uuid`;
  const numbers = sql`generate_series(1, ${count}::int) as n`;
  await db.execute(sql`insert into files (id, hash, name, size, uploader_id, claimed_by)
    select ${id}, '', '', 0, ${userId}, 'document' from ${numbers}`);
  await db.execute(sql`insert into documents (id, file_id, owner_id, institution_id, origin, stage, status, title, created_at)
    select ${id}, ${id}, ${userId}, (${oneOf(n, "unit", units)})::uuid, ${oneOf(n, "origin", ["upload", "upload", "paste"])},
      ${oneOf(n, "stage", ["draft", "in-force", "in-force"])}, 'reviewed',
      '关于促进' || ${oneOf(n, "subject", SUBJECTS)} || '发展的若干措施', now() - interval '1 hour' * (${drawn(n, "age", 2 * 365 * 24)})
    from ${numbers}`);
  const standards = STANDARDS.map((standard) => `${standard.id} ${standard.category}`);
  await db.execute(sql`insert into findings
      (document_id, part, quote, location, standard, category, risk, reason, suggestion, source, decision, decided_in_id)
    select documents.id, 1, clause::text, '', split_part(cited, ' ', 1), split_part(cited, ' ', 2),
      ${oneOf(clause, "risk", ["high", "medium", "low"])}, '', '', 'rule', decision,
      case when decision <> 'suspected' then institutions.parent_id end
    from ${numbers} join documents on documents.id = ${id} join institutions on institutions.id = institution_id,
      generate_series(1, 2) as clause,
      lateral (select ${oneOf(clause, "standard", standards)} as cited,
        ${oneOf(n, "decision", ["suspected", "suspected", "confirmed", "rejected"])} as decision) as chosen
    where n % 5 < 2`);
  await db.execute(sql`insert into work_orders (number, source, title, request, issuer_id, owner_id, unit_id, document_id,
      document_stage, findings, due_on, state, handling, outcome, created_at, closed_at)
    select n::text, 'findings', title, '', parent_id, ${userId}, institution_id, documents.id,
      stage, '[]', documents.created_at + interval '30 days', 'closed', 1, 4, documents.created_at, documents.created_at
    from ${numbers} join documents on documents.id = ${id} join institutions on institutions.id = institution_id
    where n % 50 = 0`);
  await db.execute(sql`analyze`);
}
