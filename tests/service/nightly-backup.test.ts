import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { dayOf } from "#contract/common/calendar.ts";
import { verifyBackup } from "#server/backup/contents.ts";
import { backUpIfDue } from "#server/backup/nightly.ts";
import { useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";

const product = useProduct();
const daysOn = (days) => new Date(Date.now() + days * 86_400_000);
const folder = () => join(product.env.DATA_DIR, "backups");

it("leaves an installation alone until its first night, and for good if none are to be kept", async () => {
  await backUpIfDue(product.platform, daysOn(-3650));
  withSettings(product, { BACKUP_KEEP: 0 });
  await backUpIfDue(product.platform, daysOn(1));
  expect(existsSync(folder())).toBe(false);
});

it("takes one whole backup a night, and erases only its own oldest", async () => {
  withSettings(product, { BACKUP_KEEP: 2, BACKUP_HOUR: 0 });
  mkdirSync(folder());
  for (const name of ["mine.tar", "nightly-2020-01-01.tar", "nightly-2020-01-02.tar"])
    writeFileSync(join(folder(), name), "");
  const now = daysOn(2);
  await Promise.all([backUpIfDue(product.platform, now), backUpIfDue(product.platform, now)]);
  const name = `nightly-${dayOf(now)}.tar`;
  expect(readdirSync(folder())).toEqual(["mine.tar", "nightly-2020-01-02.tar", name]);
  expect((await verifyBackup(join(folder(), name))).tables).toHaveProperty("users");
}, 120_000);

it("tells the administrator when the operator's disk is not there, and does not write elsewhere", async () => {
  const BACKUP_DIR = join(product.env.DATA_DIR, "unmounted");
  withSettings(product, { BACKUP_DIR, BACKUP_KEEP: 1 });
  await backUpIfDue(product.platform, daysOn(4));
  expect(await product.toldTo(product.admin)).toContain("message.backupFolderMissing");
  expect(existsSync(BACKUP_DIR)).toBe(false);
  expect(product.errors.splice(0)).toHaveLength(1);
});
