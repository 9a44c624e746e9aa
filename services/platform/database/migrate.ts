import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { OperatorError } from "../operator-error.ts";
import type { Database } from "./index.ts";

/** Applies the migrations in `folder` that the database lacks, all of them or none. A version is a position, from 1. */
export async function migrate(db: Database, folder: string): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder: folder });
  await db.atomically(async () => {
    await db.lock("migrations");
    await db.execute(sql`
      create table if not exists schema_versions (
        version integer primary key,
        applied_at timestamptz not null default now()
      )`);
    const [row] = await db.execute<{ version: number | null }>(
      sql`select max(version) as version from schema_versions`,
    );
    const applied = row?.version ?? 0;
    if (applied > migrations.length) {
      throw new OperatorError(
        `The data has schema version ${applied}, and this program knows versions up to ${migrations.length}. ` +
          "It was left untouched. Run a newer version of fair-review.",
      );
    }
    for (const [index, migration] of migrations.entries()) {
      if (index < applied) continue;
      for (const text of migration.sql) await db.run({ text });
      await db.execute(sql`insert into schema_versions (version) values (${index + 1})`);
    }
  });
}
