import { expect, it, onTestFinished } from "vitest";
import { api } from "#contract/index.ts";
import { reviewFile, uploadFile } from "#server/direct-client.ts";
import { expectCleanStop, overNetwork, serve, tokenOf } from "../support/command.ts";
import { freshData } from "../support/data.ts";
import { bytesOf, LAWFUL, NAMED_SUPPLIER, policyText } from "../support/documents.ts";
import { PASSWORD } from "../support/prepare-data.ts";

it("finishes a review that was cut off by SIGKILL, and has lost nothing from before", async () => {
  const { env, remove } = await freshData();
  onTestFinished(remove);
  const first = await serve(env);
  const token = await tokenOf(first.url, "admin", PASSWORD);
  const before = overNetwork(first.url, token);

  const earlier = await reviewFile(before, "早先.txt", policyText());
  const [finding] = await before.call(api.documents.findings, { id: earlier });
  await before.call(api.documents.decide, { findingId: finding.id, decision: "confirmed" });
  const { text, basis } = await before.call(api.letters.get, { documentId: earlier });
  await before.call(api.letters.save, {
    ...text,
    number: "测〔2026〕1号",
    basis,
    documentId: earlier,
    version: 0,
    editorId: crypto.randomUUID(),
  });

  const long = ["长通知", ...Array.from({ length: 20_000 }, (_, line) => `${line}号${LAWFUL}`), NAMED_SUPPLIER].join(
    "\n",
  );
  const fileIds = [await uploadFile(before, "长.txt", long)];
  const { documentIds: ids } = await before.call(api.files.saveAsDocuments, { fileIds, noStateSecrets: true });
  let last;
  for await ([last] of before.stream(api.files.watchProgress, { ids })) if (last.status !== "queued") break;
  await first.stop("SIGKILL");
  expect(last.status).toBe("analysing");

  const second = await serve({ ...env, LOG_REQUESTS: "false" });
  const after = overNetwork(second.url, token);
  for await (const _ of after.stream(api.files.watchProgress, { ids }));
  expect(await after.call(api.documents.record, { id: ids[0] })).toMatchObject({
    status: "reviewed",
    counts: { suspected: 1 },
  });
  expect((await after.call(api.documents.record, { id: earlier })).counts.confirmed).toBe(1);
  expect((await after.call(api.letters.get, { documentId: earlier })).text.number).toBe("测〔2026〕1号");
  expect((await bytesOf(after.download(api.files.downloadOriginal, { id: earlier }))).toString()).toBe(policyText());
  await expectCleanStop(second);
});
