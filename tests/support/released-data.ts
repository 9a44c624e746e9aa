// The sample data that release 0.1 wrote, for the tests of an upgrade.
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { dataPaths, makeDataFolder } from "#platform/data-folder.ts";
import { openEmbedded } from "#platform/database/embedded.ts";
import { withDatabase } from "#platform/database/index.ts";
import { MIGRATIONS, migrate } from "#platform/database/migrate.ts";
import { connectPostgres } from "#platform/database/postgres.ts";
import { createLog } from "#platform/log.ts";
import { packagePath } from "#platform/package-files.ts";
import { readArchive } from "#server/backup/archive.ts";
import { tableOfEntry, verifyBackup } from "#server/backup/contents.ts";
import { describeTables, insertRows, refillTables, setSequences, useNeutralSettings } from "#server/backup/tables.ts";

export const ARCHIVE = packagePath("tests/support/archives/schema-3.tar");
const log = createLog();

const chunks = [];
const manifest = await verifyBackup(ARCHIVE);
for await (const { name, content } of readArchive(ARCHIVE)) {
  const bytes = await buffer(content);
  if (tableOfEntry(name)) chunks.push({ table: tableOfEntry(name), json: gunzipSync(bytes).toString() });
}

/** A table as the release wrote it. */
export const stored = (name) =>
  chunks
    .filter(({ table }) => table === name)
    .flatMap(({ json }) => JSON.parse(json))
    .map((row) => Object.fromEntries(manifest.tables[name].map((column, at) => [column.name ?? column, row[at]])));

/** A database at the released schema, which `change` may add to as the release would have. */
export async function writeReleasedDatabase(settings, change) {
  const paths = dataPaths(settings);
  await makeDataFolder(paths);
  const url = settings.DATABASE_URL;
  await withDatabase(await (url ? connectPostgres(url, log) : openEmbedded(paths.database, log)), (db) =>
    db.transaction(async () => {
      await useNeutralSettings(db);
      await migrate(db, MIGRATIONS, manifest.schemaVersion);
      const tables = await describeTables(db, manifest.schemaVersion);
      await refillTables(db, tables, async () => {
        for (const { table, json } of chunks)
          await insertRows(
            db,
            tables.find(({ name }) => name === table),
            json,
          );
      });
      await setSequences(db, manifest.sequences);
      await change(db);
    }),
  );
}
