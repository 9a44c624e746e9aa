import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newName, onServer, POSTGRES, urlOf } from "./postgres.ts";
import { PASSWORD, preparedFolder } from "./prepare-data.ts";

export { POSTGRES };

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
  const name = newName();
  await onServer(`create database ${name} template ${process.env.PREPARED_DATABASE}`);
  env.DATABASE_URL = urlOf(name).href;
  return { env, remove: () => onServer(`drop database ${name} with (force)`).then(folder.remove) };
}

/**
 * Like `freshData`, with nothing in it yet. On PostgreSQL its owner is no superuser and has another time zone, as in a
 * database that an office is handed.
 */
export async function emptyData() {
  const folder = scratchFolder();
  if (!POSTGRES) return { env: { DATA_DIR: folder.path }, remove: async () => folder.remove() };
  const name = newName();
  await onServer(`create role ${name} login password '${name}'; alter role ${name} set timezone = 'America/St_Johns'`);
  await onServer(`create database ${name} owner ${name}`);
  const url = Object.assign(urlOf(name), { username: name, password: name });
  async function remove() {
    await onServer(`drop database ${name} with (force)`);
    await onServer(`drop role ${name}`).then(folder.remove);
  }
  return { env: { DATA_DIR: folder.path, DATABASE_URL: url.href }, remove };
}
