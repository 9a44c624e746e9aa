import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { api } from "#contract/index.ts";
import { overNetwork, serve, tokenOf } from "../support/command.ts";
import { freshData, scratchFolder } from "../support/data.ts";
import { LAWFUL, policyText } from "../support/documents.ts";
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

const hasTools = spawnSync("sh", ["-c", "jq --version && curl --url-query a=b --version"]).status === 0;

it.skipIf(!hasTools)(
  "gives a script its findings by the lines in docs/api.md, and stops it on anything less",
  async () => {
    const { env, remove } = await freshData();
    const folder = scratchFolder();
    onTestFinished(remove);
    onTestFinished(folder.remove);
    const { url, output } = await serve(env);
    const admin = overNetwork(url, await tokenOf(url, "admin", PASSWORD));
    const key = await admin.call(api.apiKeys.create, { name: "脚本", userName: "admin", scope: "review" });
    const [, lines] = /```sh\n(set -e\n.*?)```/s.exec(readFileSync("docs/api.md", "utf8"));
    function script(FILE, content) {
      writeFileSync(join(folder.path, FILE), content);
      const variables = { PATH: process.env.PATH, URL: url, KEY: key.secret, FILE };
      return spawnSync("sh", ["-c", lines], { cwd: folder.path, env: variables, encoding: "utf8" });
    }
    const stopped = (key) => ({ status: 1, stdout: "", stderr: expect.stringContaining(`"msgKey":"${key}"`) });

    expect(JSON.parse(script("若干 措施&.txt", policyText()).stdout)).toMatchObject({
      status: "reviewed",
      findings: [{ location: "第一条" }, { location: "第三条" }],
    });
    expect((await admin.call(api.files.listOwn, {})).records[0].fileName).toBe("若干 措施&.txt");
    expect(JSON.parse(script("a.txt", LAWFUL).stdout)).toEqual({ status: "reviewed", risk: "none", findings: [] });
    const withPicture = `<html><body><p>${LAWFUL}</p><img src="page2.png" width="800" height="1100"></body></html>`;
    expect(script("b.html", withPicture)).toMatchObject(stopped("review.partial"));
    expect(script("c.pdf", "%PDF-1.7 cut off")).toMatchObject(stopped("review.failed"));
    await admin.call(api.apiKeys.revoke, key);
    expect(script("a.txt", LAWFUL)).toMatchObject(stopped("key.invalid"));
    expect(output.stderr).not.toContain(key.secret);
  },
);
