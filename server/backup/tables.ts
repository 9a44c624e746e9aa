/**
 * Rows out of and into any version of the schema. Each value travels as PostgreSQL's own text for it, which loses no
 * microsecond or digit and keeps a JSON null apart from no value.
 */
import { sql } from "drizzle-orm";
import pg from "pg";
import type { Database } from "#platform/database/index.ts";
import { tablesAt } from "#platform/database/migrate.ts";

export type Table = { name: string; columns: { name: string; type: string }[] };

const quoted = pg.escapeIdentifier;

const ROWS_PER_FETCH = 100;
const CHARACTERS_PER_BATCH = 2_000_000;

/** Call it in the transaction, so that a server's own formats and time limits do not apply. */
export async function useNeutralSettings(db: Database): Promise<void> {
  await db.run({
    text: `set local timezone = 'UTC'; set local datestyle = 'ISO, YMD'; set local intervalstyle = 'postgres';
      set local extra_float_digits = 3; set local bytea_output = 'hex';
      set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`,
  });
}

/** Our own tables alone, since a database may hold others. Generated columns are left out: they fill themselves. */
export async function describeTables(db: Database, version: number): Promise<Table[]> {
  const tables: Table[] = [];
  for (const name of tablesAt(version)) {
    const columns = await db.execute<Table["columns"][number]>(sql`
      select attname as name, format_type(atttypid, atttypmod) as type from pg_attribute
      where attrelid = ${quoted(name)}::text::regclass and attnum > 0 and not attisdropped and attgenerated = ''
      order by attname`);
    tables.push({ name, columns });
  }
  return tables;
}

export function columnsByTable(tables: readonly Table[]): Record<string, string[]> {
  return Object.fromEntries(tables.map(({ name, columns }) => [name, columns.map((column) => column.name)]));
}

const oidsOf = (tables: readonly Table[]): string =>
  tables.map(({ name }) => `${pg.escapeLiteral(quoted(name))}::regclass`).join(", ");

/** Each batch is a JSON array of rows. Call it in a transaction. */
export async function* readRows(db: Database, { name, columns }: Table): AsyncIterable<string> {
  const values = columns.map((column) => `${quoted(column.name)}::text`).join(", ");
  await db.run({
    text: `declare backup no scroll cursor for select to_json(array[${values}])::text as row from ${quoted(name)}`,
  });
  let batch = "";
  for (let isLast = false; !isLast; ) {
    const rows = await db.execute<{ row: string }>(sql.raw(`fetch ${ROWS_PER_FETCH} from backup`));
    isLast = rows.length < ROWS_PER_FETCH;
    for (const { row } of rows) {
      batch += batch ? `,\n${row}` : row;
      // After each row: a batch is restored as one jsonb value, which a fetch of long texts could be too large for.
      if (batch.length < CHARACTERS_PER_BATCH) continue;
      yield `[${batch}]`;
      batch = "";
    }
  }
  if (batch) yield `[${batch}]`;
  await db.run({ text: "close backup" });
}

export async function insertRows(db: Database, { name, columns }: Table, batch: string): Promise<void> {
  await db.run({
    text: `insert into ${quoted(name)} (${columns.map((column) => quoted(column.name)).join(", ")})
      overriding system value
      select ${columns.map(({ type }, index) => `(source ->> ${index})::${type}`).join(", ")}
      from jsonb_array_elements($1::text::jsonb) as source`,
    params: [batch],
  });
}

export async function readSequences(db: Database, tables: readonly Table[]): Promise<Record<string, string>> {
  const used = await db.execute<{ name: string; value: string }>(
    sql.raw(`
      select relname as name, last_value::text as value
      from pg_depend
      join pg_class on pg_class.oid = objid and classid = 'pg_class'::regclass
      join pg_namespace on pg_namespace.oid = relnamespace
      join pg_sequences on schemaname = nspname and sequencename = relname
      where refobjid in (${oidsOf(tables)}) and last_value is not null`),
  );
  return Object.fromEntries(used.map(({ name, value }) => [name, value]));
}

export async function setSequences(db: Database, sequences: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(sequences)) {
    await db.execute(sql`select setval(${quoted(name)}::text::regclass, ${value}::text::bigint)`);
  }
}

/**
 * Empties the tables and lets `load` fill them in any order. Only a superuser may switch foreign keys off, so they are
 * dropped and made again, which also checks every row. Call it in a transaction.
 */
export async function refillTables(db: Database, tables: readonly Table[], load: () => Promise<void>): Promise<void> {
  const keys = await db.execute<{ owner: string; name: string; definition: string }>(
    sql.raw(`
      select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
      from pg_constraint where contype = 'f' and conrelid in (${oidsOf(tables)}) order by oid`),
  );
  const runAll = (statements: string[]): Promise<unknown> => db.run({ text: statements.join(";\n") });
  const names = tables.map(({ name }) => quoted(name));

  await runAll([
    ...keys.map(({ owner, name }) => `alter table ${owner} drop constraint ${quoted(name)}`),
    ...names.map((name) => `alter table ${name} disable trigger user; delete from ${name}`),
  ]);
  await load();
  await runAll([
    ...names.map((name) => `alter table ${name} enable trigger user; analyze ${name}`),
    ...keys.map(({ owner, name, definition }) => `alter table ${owner} add constraint ${quoted(name)} ${definition}`),
  ]);
}

/** Without `cascade`, so that a view which someone else built on them stops the restore instead of vanishing. */
export async function dropTables(db: Database, tables: readonly Table[]): Promise<void> {
  const functions = await db.execute<{ signature: string }>(
    sql.raw(`
      select distinct tgfoid::regprocedure::text as signature from pg_trigger
      where not tgisinternal and tgrelid in (${oidsOf(tables)})`),
  );
  await db.run({ text: `drop table ${tables.map(({ name }) => quoted(name)).join(", ")}` });
  for (const { signature } of functions) await db.run({ text: `drop function ${signature}` });
}

/** An uploaded file's content. It is claimed if something uses it. */
export type Upload = { hash: string; isClaimed: boolean };

/** Plain SQL, because the data may be of an older schema than the one that this program declares. */
export function listUploads(db: Database): Promise<Upload[]> {
  return db.execute<Upload>(
    sql`select hash, bool_or(claimed_by is not null) as "isClaimed" from files group by hash order by hash`,
  );
}
