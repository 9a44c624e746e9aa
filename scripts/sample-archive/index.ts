// Adds an archive of sample data to those that every later version must open. Run it when a schema is released.
// Given a data folder that fill.ts has filled in a checkout of an earlier version, it archives that one instead.
import { execFileSync } from "node:child_process";
import { constants, copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseSettings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { packagePath } from "#platform/package-files.ts";
import { verifyBackup } from "#server/backup/contents.ts";
import { takeBackup } from "#server/backup/take.ts";

const scratch = mkdtempSync(join(tmpdir(), "fair-review-sample-"));
try {
  const given = process.argv[2];
  const folder = given ?? join(scratch, "data");
  const fill = packagePath("scripts/sample-archive/fill.ts");
  if (!given) execFileSync(process.execPath, [...process.execArgv, fill, folder], { stdio: "inherit" });

  const made = join(scratch, "sample.tar");
  await takeBackup(parseSettings({ DATA_DIR: folder }), createLog(), made);
  const path = packagePath(`tests/support/archives/schema-${(await verifyBackup(made)).schemaVersion}.tar`);
  // An archive that is there stands for data that offices have, so it is never made again.
  copyFileSync(made, path, constants.COPYFILE_EXCL);
  console.log(`Wrote ${path}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
