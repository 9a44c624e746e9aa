import { statSync } from "node:fs";
import { expect, it } from "vitest";
import { receiveForm } from "#app/forms/receive.server.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { documentOrArchiveSize } from "#contract/file-sizes.ts";

it("holds each posted file to the limit for its name, and goes on to the next", async () => {
  const body = new FormData();
  for (const [name, size] of Object.entries({
    "a.zip": 10 * MEGABYTE + 1,
    "b.txt": MEGABYTE + 1,
    "c.zip": 10 * MEGABYTE,
  }))
    body.append("files", new Blob([Buffer.alloc(size)]), name);
  // A fiftieth of the real limits.
  const fileSize = (name) => ({
    ...documentOrArchiveSize(name),
    megabytes: documentOrArchiveSize(name).megabytes / 50,
  });
  const outcomes = await receiveForm(
    new Request("http://localhost/", { method: "POST", body }),
    { files: 3, textMegabytes: 1, fileSize },
    async ({ files }) => files.map((file) => ("path" in file ? statSync(file.path).size : file.refusal.notice.key)),
  );
  expect(outcomes).toEqual(["archive.tooLarge", "file.tooLarge", 10 * MEGABYTE]);
});
