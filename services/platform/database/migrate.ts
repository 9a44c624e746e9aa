import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { z } from "zod";
import { OperatorError } from "../operator-error.ts";
import { packagePath } from "../package-files.ts";
import type { Database } from "./index.ts";

export const MIGRATIONS = packagePath("services/schema/migrations");

/** A version is a migration's position, from 1. */
export function latestSchemaVersion(folder = MIGRATIONS): number {
  return readMigrationFiles({ migrationsFolder: folder }).length;
}

/** 0 for an empty database. Data that is newer than the program is refused. */
export async function schemaVersion(db: Database, folder = MIGRATIONS): Promise<number> {
  // to_regclass answers from a cache, which may not know yet what the last holder of the lock has made.
  const made = await db.execute(
    sql`select 1 from pg_tables where schemaname = current_schema() and tablename = 'schema_versions'`,
  );
  if (made.length === 0) return 0;
  const [row] = await db.execute<{ version: number | null }>(sql`select max(version) as version from schema_versions`);
  const applied = row?.version ?? 0;
  const latest = latestSchemaVersion(folder);
  if (applied <= latest) return applied;
  throw new OperatorError({
    zh: `数据结构版本为 ${applied}，而本程序最高支持 ${latest}。数据未作改动。请使用较新版本的 fair-review。`,
    en:
      `The data has schema version ${applied}, and this program knows versions up to ${latest}. ` +
      "It was left untouched. Run a newer version of fair-review.",
  });
}

/** Applies the migrations in `folder` that the database lacks, up to a version or the latest: all of them or none. */
export async function migrate(db: Database, folder: string, upTo?: number): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder: folder }).slice(0, upTo);
  await db.transaction(async () => {
    await db.lock("migrations");
    await db.execute(sql`
      create table if not exists schema_versions (
        version integer primary key,
        applied_at timestamptz not null default now()
      )`);
    const applied = await schemaVersion(db, folder);
    for (const [index, migration] of migrations.entries()) {
      if (index < applied) continue;
      for (const text of migration.sql) await db.run({ text });
      await db.execute(sql`insert into schema_versions (version) values (${index + 1})`);
    }
  });
}

const snapshotShape = z.object({ tables: z.record(z.string(), z.object({ name: z.string() })) });

/** The tables that the schema had at a version, from the snapshot that lies beside each migration. */
export function tablesAt(version: number): string[] {
  const snapshot = join(MIGRATIONS, "meta", `${String(version - 1).padStart(4, "0")}_snapshot.json`);
  const { tables } = snapshotShape.parse(JSON.parse(readFileSync(snapshot, "utf8")));
  return ["schema_versions", ...Object.values(tables).map(({ name }) => name)];
}
