// Installs the last commit in each way that docs/installing.md gives, under a temporary prefix, and uses the result.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SETTING_NAMES } from "#contract/settings.ts";
import { packagePath, packageVersion } from "#platform/package-files.ts";

const scratch = mkdtempSync(join(tmpdir(), "fair-review-install-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
const clone = join(scratch, "clone");

// A user's shell has neither the developer's settings nor what `npm run` adds.
const env = { ...process.env };
for (const name of Object.keys(env)) if (/^npm_|^INIT_CWD$/.test(name)) delete env[name];
for (const name of SETTING_NAMES) delete env[name];

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

/** Gives the prefix. */
function install(name: string, ...args: string[]): string {
  const prefix = join(scratch, name);
  run(scratch, "npm", "install", "--global", "--prefix", prefix, "--loglevel=error", ...args);
  return prefix;
}

function tarball(): string {
  const path = join(clone, `fair-review-${packageVersion()}.tgz`);
  if (!existsSync(path)) run(clone, "npm", "pack", "--loglevel=error");
  return path;
}

function installOffline(name: string, ...target: string[]): string {
  const cache = ["--cache", join(scratch, "cache"), "--ignore-scripts", ...target];
  install(`${name}-fetched`, ...cache, tarball());
  return install(name, "--offline", ...cache, tarball());
}

async function use(prefix: string): Promise<void> {
  const command = join(prefix, "bin/fair-review");
  const cwd = join(prefix, "office");
  mkdirSync(cwd);

  const review = (path: string): { status: string; findings: unknown[] } =>
    JSON.parse(run(cwd, command, "review", "--json", packagePath(path)));
  assert(review("public/samples/policy.txt").findings.length > 0);
  // A scan needs the native canvas and the language data.
  assert.equal(review("tests/support/files/saved/print.png").status, "reviewed");

  const server = spawn(command, ["serve"], {
    cwd,
    env: { ...env, PORT: "0", LC_ALL: "C.UTF-8" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  try {
    const url = await new Promise<string>((resolve, reject) => {
      server.stdout.on("data", (text) => {
        const address = /running at (\S+)/.exec(String(text))?.[1];
        if (address) resolve(address);
      });
      ended.then(() => reject(new Error("The server did not start")));
    });
    const page = await (await fetch(`${url}/portal?login=password`)).text();
    assert.match(page, /type="password"/);
    assert.equal((await fetch(url + /\/assets\/[^"]+\.css/.exec(page)?.[0])).status, 200);
    run(cwd, command, "backup", "backup.tar");
  } finally {
    server.kill();
  }
  assert.deepEqual(await ended, [0, null]);
}

const WAYS: Record<string, () => Promise<void>> = {
  pack: () => use(install("pack", tarball())),
  offline: () => use(installOffline("offline")),
  // It cannot be run here, so this shows only that the right native package arrives.
  async arm64() {
    const prefix = installOffline("arm64", "--os=linux", "--cpu=arm64", "--libc=glibc");
    assert(existsSync(join(prefix, "lib/node_modules/fair-review/node_modules/@napi-rs/canvas-linux-arm64-gnu")));
  },
  git: () => use(install("git", `git+${pathToFileURL(clone)}`)),
};

run(scratch, "git", "clone", "--quiet", packagePath("."), clone);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  const way = WAYS[name];
  assert(way, `The ways are ${Object.keys(WAYS).join(", ")}`);
  await way();
  console.log(`${name}: passed`);
}
