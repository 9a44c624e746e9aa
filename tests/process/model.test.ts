import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { api } from "#contract/index.ts";
import { reviewFile } from "#server/direct-client.ts";
import { overNetwork, run, serve, tokenOf } from "../support/command.ts";
import { freshData, scratchFolder } from "../support/data.ts";
import { LAWFUL, policyText } from "../support/documents.ts";
import { MODEL_KEY, useModelServer } from "../support/model-server.ts";
import { PASSWORD } from "../support/prepare-data.ts";
import { attentive, claim, materialOf, SUBTLE, saying, untilRead } from "../support/second-reader.ts";

const model = useModelServer({ LLM_SEGMENT_CHARACTERS: "500" });
model.otherwise = attentive;

it("adds the model's reading to `review` only when asked, and is partial where that fails", async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const [flagged, clean] = ["flagged.txt", "clean.txt"].map((name) => join(folder.path, name));
  await writeFile(flagged, `${policyText()}\n第四条 ${SUBTLE}`);
  await writeFile(clean, LAWFUL);
  const [plain, unset] = await Promise.all([
    run(["review", "--json", flagged], model.env),
    run(["review", "--model", clean]),
  ]);
  expect(model.requests).toEqual([]);
  expect(unset).toMatchObject({ code: 2, stderr: expect.stringContaining("LLM_BASE_URL") });

  model.replies.push(saying([claim(SUBTLE)], [{ number: 2, reason: "存疑" }]), "", "");
  const { code, stdout } = await run(["review", "--json", "--model", flagged, clean], model.env);
  const [first, second] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const before = JSON.parse(plain.stdout);
  expect(first).toEqual({
    ...before,
    findings: [
      before.findings[0],
      { ...before.findings[1], doubt: "存疑" },
      expect.objectContaining({ quote: SUBTLE, location: "第四条", category: "free-flow", source: "model" }),
    ],
    model: { name: "test-model", segments: 1, discarded: 0 },
  });
  expect(second).toMatchObject({ status: "partial", risk: null });
  expect(code).toBe(1);

  model.replies.push(saying([claim(SUBTLE)]));
  const unplaced = await run(["review", "--model", clean], model.env);
  expect(unplaced).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(`partial\n.*“${SUBTLE}” is not in the text`),
  });
});

it("goes on with a deep analysis from where SIGKILL cut it off, for one unit", async () => {
  const data = await freshData();
  onTestFinished(data.remove);
  const env = { ...data.env, ...model.env };
  const first = await serve(env);
  const token = await tokenOf(first.url, "admin", PASSWORD);
  const before = overNetwork(first.url, token);
  const id = await reviewFile(before, "通知.txt", [SUBTLE, ...Array(20).fill(LAWFUL)].join("\n"));
  model.replies.push(attentive, { finish: "hang" });
  await before.call(api.deepAnalysis.ask, { id });
  await expect.poll(() => model.requests.length).toBe(2);
  const killed = await first.stop("SIGKILL");

  const second = await serve(env);
  const after = overNetwork(second.url, token);
  expect(await untilRead(after, id)).toMatchObject({ state: "done" });
  expect(model.requests.slice(2).map(materialOf)).toEqual([materialOf(model.requests[1])]);
  expect(await after.call(api.documents.findings, { id })).toMatchObject([{ quote: SUBTLE, source: "model" }]);
  expect((await after.call(api.quota.remaining, {})).remainNumber).toBe(2);
  expect(JSON.stringify([killed, await second.stop()])).not.toMatch(new RegExp(`${MODEL_KEY}|${SUBTLE}`));
});
