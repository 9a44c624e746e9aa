// Search over many documents on the embedded database: npx tsx scripts/bench/search.ts [documents]
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { createInstitution, FIRST_USER_NAME, findUserByName, type User } from "#api/identity/accounts/index.ts";
import { cutIntoPassages, headingOf, passageOf } from "#api/knowledge/library/indexing.ts";
import { FINDING_RISKS } from "#contract/common/findings.ts";
import { api } from "#contract/index.ts";
import { parseSettings } from "#contract/settings.ts";
import { STANDARDS } from "#engine/standards/index.ts";
import { type Database, only } from "#platform/database/index.ts";
import { createLog } from "#platform/log.ts";
import { files } from "#schema/common/files.ts";
import { passages } from "#schema/knowledge/library-passages.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { type Acting, actAs } from "#server/direct-client.ts";
import { startServices } from "#server/services.ts";
import { makeSample, pick, QUERIES, type Sample } from "./search-corpus.ts";

const COUNT = Number(process.argv[2] ?? 20_000);
const TARGET_MS = 300;
const RUNS_OF_EACH = 30;
const BATCH = 200;
const OFFICES = 50;

/** Writes the rows that a review and its indexing would. Gives some of the samples, to make queries from. */
async function seed(db: Database, admin: User): Promise<Sample[]> {
  const offices = [];
  for (let office = 0; office < OFFICES; office++) {
    offices.push(await createInstitution(db, { name: `单位${office}`, level: 3, parentId: admin.institutionId }));
  }
  // Building the index once is many times quicker than adding to it.
  const { definition } = only(
    await db.select({ definition: sql<string>`pg_get_indexdef('passages_bigrams'::regclass)` }).from(sql`(select) one`),
  );
  await db.execute(sql`drop index passages_bigrams`);

  const kept: Sample[] = [];
  let characters = 0;
  for (let done = 0; done < COUNT; done += BATCH) {
    const samples = Array.from({ length: Math.min(BATCH, COUNT - done) }, makeSample);
    await store(db, admin, pick(offices).id, samples);
    kept.push(...samples.slice(0, 10));
    characters += samples.reduce((sum, { text }) => sum + text.length, 0);
  }
  await db.execute(sql`set maintenance_work_mem = '256MB'`);
  await db.execute(sql.raw(definition));
  await db.execute(sql`vacuum (analyze)`);
  console.log(`${COUNT} documents of ${Math.round(characters / COUNT)} characters on average`);
  return kept;
}

function store(db: Database, { id: userId }: User, institutionId: string, samples: Sample[]): Promise<void> {
  const rows = samples.map((sample) => ({
    ...sample,
    id: randomUUID(),
    fileId: randomUUID(),
    risk: pick(FINDING_RISKS),
    institutionId,
    ownerId: userId,
  }));
  const file = { hash: "", name: "", size: 0, uploaderId: userId, claimedBy: "document" };
  const state = { origin: "upload", stage: "in-force", status: "reviewed" } as const;
  const finding = { part: 1, quote: "", location: "", reason: "", suggestion: "", source: "rule" } as const;
  return db.transaction(async () => {
    await db.insert(files).values(rows.map(({ fileId }) => ({ ...file, id: fileId })));
    await db.insert(documents).values(rows.map((row) => ({ ...row, ...state })));
    await db.insert(findings).values(
      rows.map(({ id, risk }) => {
        const { id: standard, category } = pick(STANDARDS);
        return { ...finding, documentId: id, risk, standard, category };
      }),
    );
    await db
      .insert(passages)
      .values(
        rows.flatMap((row) => [
          headingOf(row),
          ...Array.from(cutIntoPassages(row.text), (text, index) =>
            passageOf({ documentId: row.id, position: index + 1, part: 1, text }),
          ),
        ]),
      );
  });
}

async function millisecondsOf(call: () => Promise<unknown>): Promise<number> {
  const before = performance.now();
  await call();
  return performance.now() - before;
}

/** Gives the 95th percentile. */
function report(name: string, times: readonly number[]): number {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  console.log(`${name.padEnd(24)} median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`);
  return at(0.95);
}

async function measure({ call }: Acting, samples: readonly Sample[]): Promise<number> {
  const all: number[] = [];
  for (const [name, queryFor] of Object.entries(QUERIES)) {
    const times: number[] = [];
    for (let run = 0; run < RUNS_OF_EACH; run++) {
      const query = queryFor(pick(samples));
      times.push(await millisecondsOf(() => call(api.search.documents, query)));
    }
    report(name, times);
    all.push(...times);
  }
  const choices: number[] = [];
  while (choices.length < RUNS_OF_EACH) choices.push(await millisecondsOf(() => call(api.search.filterChoices, {})));
  report("(The filters' choices)", choices);
  return report("All searches", all);
}

if (!Number.isInteger(COUNT) || COUNT < 1) throw new Error("Give the number of documents as a whole number");
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
const folder = await mkdtemp(join(tmpdir(), "fair-review-bench-"));
const services = await startServices(parseSettings({ DATA_DIR: folder }), createLog(console.error));
try {
  const { db } = services.platform;
  const admin = await findUserByName(db, FIRST_USER_NAME);
  if (!admin) throw new Error("The new data folder has no administrator");
  const before = performance.now();
  const samples = await seed(db, admin);
  console.log(`Seeded in ${Math.round((performance.now() - before) / 1000)} s`);

  // The root's administrator sees every one of them, which is the most work. A search that finds nothing proves nothing.
  const searcher = await actAs(services, admin);
  const { total } = await searcher.call(api.search.documents, { keyword: pick(samples).number });
  if (total === 0) throw new Error("A stored document was not found by its number");
  if ((await measure(searcher, samples)) > TARGET_MS) {
    console.error(`The 95th percentile is over the target of ${TARGET_MS} ms`);
    process.exitCode = 1;
  }
} finally {
  await services.close();
  await rm(folder, { recursive: true, force: true });
}
