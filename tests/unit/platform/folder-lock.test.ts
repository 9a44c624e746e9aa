import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { askHolder, FolderInUse, lockFolder } from "#platform/folder-lock.ts";
import { scratchFolder } from "../../support/data.ts";

function folderNamed(name) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  mkdirSync(join(path, name));
  return join(path, name);
}

it.each(["data", "很长的文件夹名".repeat(10)])(
  "lets one holder in at a time, who can be asked things",
  async (name) => {
    const folder = folderNamed(name);
    const lock = await lockFolder(folder);
    lock.answerWith(async (request) => `heard ${request}`);
    await expect(lockFolder(folder)).rejects.toBeInstanceOf(FolderInUse);
    expect(await askHolder(folder, "你好")).toBe("heard 你好");
    await lock.release();
    expect(await askHolder(folder, "anyone?")).toBeUndefined();
    await (await lockFolder(folder)).release();
  },
);

it("gives a stale lock to exactly one of those who come for it together", async () => {
  const folder = folderNamed("data");
  writeFileSync(join(folder, "lock.sock"), "");
  const winners = (await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(folder)))).filter(({ value }) => value);
  expect(winners).toHaveLength(1);
  await winners[0].value.release();
});
