// A first start takes seconds, so it is done once for each schema and every test copies the folder.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { parseSettings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { packagePath } from "#platform/package-files.ts";

export const PASSWORD = "Passw0rd1";

export function preparedFolder() {
  const migrations = packagePath("services/schema/migrations");
  const hash = createHash("sha256");
  for (const name of readdirSync(migrations).filter((file) => file.endsWith(".sql")))
    hash.update(readFileSync(`${migrations}/${name}`));
  return packagePath(`build/test-data-${hash.digest("hex").slice(0, 12)}`);
}

export async function setup() {
  const folder = preparedFolder();
  if (existsSync(folder)) return;
  const { startServices } = await import("#server/services.ts");
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await startServices(parseSettings({ DATA_DIR: unfinished, ADMIN_PASSWORD: PASSWORD }), createLog())).close();
  renameSync(unfinished, folder);
}
