// A first start takes seconds, so it is done once, and every test copies the folder or the database.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { parseSettings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { packagePath } from "#platform/package-files.ts";
import { newName, onServer, POSTGRES, urlOf } from "./postgres.ts";

export const PASSWORD = "Passw0rd1";

export function preparedFolder() {
  const migrations = packagePath("services/schema/migrations");
  const hash = createHash("sha256");
  for (const name of readdirSync(migrations).filter((file) => file.endsWith(".sql")))
    hash.update(readFileSync(`${migrations}/${name}`));
  return packagePath(`build/test-data-${hash.digest("hex").slice(0, 12)}`);
}

async function startOnce(env) {
  const { startServices } = await import("#server/services.ts");
  await (await startServices(parseSettings({ ...env, ADMIN_PASSWORD: PASSWORD }), createLog())).close();
}

/** Each of vitest's projects calls this. */
export async function setup() {
  const folder = preparedFolder();
  const unfinished = `${folder}.${process.pid}`;
  if (!existsSync(folder)) {
    await startOnce({ DATA_DIR: unfinished });
    // A run beside this one may have got there first.
    if (existsSync(folder)) rmSync(unfinished, { recursive: true });
    else renameSync(unfinished, folder);
  }
  if (!POSTGRES || process.env.PREPARED_DATABASE) return undefined;
  const name = newName();
  process.env.PREPARED_DATABASE = name;
  await onServer(`create database ${name}`);
  await startOnce({ DATA_DIR: unfinished, DATABASE_URL: urlOf(name).href });
  rmSync(unfinished, { recursive: true });
  return () => onServer(`drop database ${name}`);
}
