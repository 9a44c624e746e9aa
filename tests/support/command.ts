// The built product as a process of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { createTransport } from "#app/upstream/transport.server.ts";
import { BASE_PATHS } from "#contract/common/wire.ts";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { SETTING_NAMES } from "#contract/settings.ts";
import { packagePath } from "#platform/package-files.ts";
import { isRoutine } from "../../scripts/harness/log-lines.ts";
import { scratchFolder } from "./data.ts";

/** Runs in an empty folder and without the developer's settings, so that it can reach no real data. */
export function launch(script: string, args: string[], env = {}, cwd = undefined) {
  const folder = scratchFolder();
  const inherited = Object.entries(process.env).filter(
    ([name]) => !SETTING_NAMES.includes(name) && name !== "NODE_ENV",
  );
  // It ends too soon to gain from optimising the embedded database's WebAssembly.
  const child = spawn(process.execPath, ["--liftoff-only", packagePath(script), ...args], {
    cwd: cwd ?? folder.path,
    env: { ...Object.fromEntries(inherited), BACKUP_KEEP: "0", ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return ended;
  }
  onTestFinished(() => stop("SIGKILL").then(folder.remove));

  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout);
        if (match) resolve(match);
      };
      child.stdout.on("data", look);
      look();
      ended.then(({ stderr }) => reject(new Error(`It ended before printing ${pattern}: ${stderr}`)));
    });
  return { output, ended, stop, printed };
}

export const run = (args: string[], env = {}) => launch("bin/fair-review.js", args, env).ended;

export async function serve(env, args = ["serve", "--no-portal"]) {
  const server = launch("bin/fair-review.js", args, { PORT: "0", SHUTDOWN_SECONDS: "0", ...env });
  const [, url] = await server.printed(/running at (\S+)/);
  return { ...server, url };
}

/** Stops a server, which must exit with 0 and have written nothing but the log's ordinary lines. */
export async function expectCleanStop(server) {
  const { code, stderr } = await server.stop();
  const troubles = stderr.split("\n").filter((line) => line && !isRoutine(line));
  expect({ code, troubles }).toEqual({ code: 0, troubles: [] });
}

export function overNetwork(url: string, token = "") {
  const bases = Object.fromEntries(
    Object.entries(BASE_PATHS).map(([base, path]) => [base, { url: url + path, fetch }]),
  );
  return createTransport({
    bases,
    login: { token, userId: "", userName: "", organId: "" },
    client: { address: "", host: "localhost", language: "en", requestId: "test", portalKey: "" },
    timeoutMs: 60_000,
    raise: (failure) => failure,
  });
}

export async function tokenOf(url: string, loginName: string, password: string) {
  const visitor = overNetwork(url);
  const loginPassword = encryptPassword(password, await visitor.call(api.signIn.cipherKey, {}));
  return (await visitor.call(api.signIn.withPassword, { loginName, loginPassword })).token;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
