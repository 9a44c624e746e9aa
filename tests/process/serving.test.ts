import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { api } from "#contract/index.ts";
import { overNetwork, serve, tokenOf } from "../support/command.ts";
import { freshData } from "../support/data.ts";
import { PASSWORD } from "../support/prepare-data.ts";

it("reports its health, logs requests without their content, and lets an upload end before it stops", async () => {
  const { env, remove } = await freshData();
  onTestFinished(remove);
  const server = await serve({ ...env, SHUTDOWN_SECONDS: "60" });
  const ask = async (path) => {
    const response = await fetch(server.url + path);
    return [response.status, await response.json()];
  };
  expect(await ask("/health")).toEqual([200, { status: "ok" }]);
  expect(await ask("/ready")).toEqual([200, { status: "ok", database: true, files: true }]);

  const token = await tokenOf(server.url, "admin", PASSWORD);
  const admin = overNetwork(server.url, token);
  await admin.call(api.files.listOwn, { keyword: "marker-keyword" });
  const named = await fetch(`${server.url}/api/business/system/key`, { headers: { "x-request-id": "from-the-proxy" } });
  expect(named.headers.get("x-request-id")).toBe("from-the-proxy");

  const incoming = join(env.DATA_DIR, "files", "incoming");
  async function* slowly() {
    yield Buffer.from("marker-text, ");
    await expect.poll(() => readdirSync(incoming)).toHaveLength(1);
    server.stop();
    await expect.poll(() => fetch(`${server.url}/health`).then(Boolean, () => false)).toBe(false);
    yield Buffer.from("and the rest");
  }
  expect(await admin.upload(api.files.upload, { fileName: "marker-name.txt" }, slowly())).toHaveProperty("fileId");

  const { code, stderr } = await server.ended;
  expect(code).toBe(0);
  expect(stderr.trim().split("\n").map(JSON.parse)).toContainEqual({
    time: expect.any(String),
    level: "info",
    event: "request",
    requestId: "from-the-proxy",
    address: "127.0.0.1",
    method: "GET",
    path: "/api/business/system/key",
    status: 200,
    ms: expect.any(Number),
  });
  for (const secret of ["marker", token, PASSWORD]) expect(stderr).not.toContain(secret);
});
