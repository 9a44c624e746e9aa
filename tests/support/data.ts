import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { PASSWORD, preparedFolder } from "./prepare-data.ts";

/** Set it to a PostgreSQL server where databases may be created, and the tests run there instead of embedded. */
export const POSTGRES = process.env.TEST_DATABASE_URL;

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "fair-review-test-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** The settings of a data folder and database that nothing else uses, where `admin` has `PASSWORD`. */
export async function freshData({ isEmbedded = !POSTGRES } = {}) {
  const folder = scratchFolder();
  const env: Record<string, string> = { DATA_DIR: folder.path, ADMIN_PASSWORD: PASSWORD };
  if (isEmbedded) {
    cpSync(preparedFolder(), folder.path, { recursive: true });
    return { env, remove: async () => folder.remove() };
  }
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create database ${name}`);
  env.DATABASE_URL = new URL(`/${name}`, POSTGRES).href;
  return { env, remove: () => onServer(`drop database ${name} with (force)`).then(folder.remove) };
}

/**
 * Like `freshData`, with nothing in it yet. On PostgreSQL its owner is no superuser and has another time zone, as in a
 * database that an office is handed.
 */
export async function emptyData() {
  const folder = scratchFolder();
  if (!POSTGRES) return { env: { DATA_DIR: folder.path }, remove: async () => folder.remove() };
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create role ${name} login password '${name}'; alter role ${name} set timezone = 'America/St_Johns'`);
  await onServer(`create database ${name} owner ${name}`);
  const url = Object.assign(new URL(`/${name}`, POSTGRES), { username: name, password: name });
  async function remove() {
    await onServer(`drop database ${name} with (force)`);
    await onServer(`drop role ${name}`).then(folder.remove);
  }
  return { env: { DATA_DIR: folder.path, DATABASE_URL: url.href }, remove };
}

async function onServer(statement: string) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
