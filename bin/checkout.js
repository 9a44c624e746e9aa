// Makes a source checkout runnable. It uses Node's built-ins alone, because nothing may be installed yet, and it
// prints to standard error alone, because `review --json` owns standard output.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @typedef {{ zh: string, en: string }} Wording */
/** @typedef {{ name: string, step: Wording, outputs: string[], sources: string[], args: string[] }} Build */

/** @type {Build} */
const SERVICES = {
  name: "services",
  step: { zh: "构建后台服务", en: "Building the services" },
  outputs: ["build/node"],
  sources: ["server", "services", "scripts/build-node.js", "package-lock.json"],
  args: ["scripts/build-node.js"],
};

/** @type {Build} */
const PORTAL = {
  name: "portal",
  step: { zh: "构建门户", en: "Building the portal" },
  outputs: ["build/client", "build/server"],
  sources: [
    ...["app", "public", "services/contract", "package-lock.json"],
    ...["remix.config.js", "tailwind.config.ts", "vite.config.ts"],
  ],
  args: ["node_modules/@remix-run/dev/dist/cli.js", "vite:build", "--logLevel", "warn"],
};

/**
 * Installs and builds whatever is missing or stale. An installed package has no sources and comes ready built.
 * @param {{ portal: boolean, force?: boolean }} needs
 * @returns {Promise<void>}
 */
export async function setUp({ portal, force = false }) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    stop({
      zh: `需要 Node 20.19 或更高版本，当前为 ${process.version}。`,
      en: `Node 20.19 or later is needed; this is ${process.version}.`,
    });
  if (!existsSync(join(ROOT, "server"))) return;

  if (!isInstalled()) {
    const verb = existsSync(join(ROOT, "node_modules")) ? "install" : "ci";
    // Under `npm install --global` from a git URL, this npm would inherit the flag.
    const here = ["--global=false", "--location=project"];
    run({ zh: "安装依赖包", en: "Installing packages" }, "npm", [
      verb,
      ...here,
      "--include=dev",
      "--ignore-scripts",
      "--loglevel=error",
    ]);
  }
  for (const target of portal ? [SERVICES, PORTAL] : [SERVICES]) build(target, force);
}

/** @returns {boolean} */
function isInstalled() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(join(ROOT, record))) return false;
  const installed = lockedPackages(record);
  return Object.entries(lockedPackages("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(file) {
  return JSON.parse(readFileSync(join(ROOT, file), "utf8")).packages;
}

/**
 * @param {Build} target
 * @param {boolean} force
 * @returns {void}
 */
function build({ name, step, outputs, sources, args }, force) {
  const stamp = join(ROOT, "build", `${name}.stamp`);
  const wanted = fingerprint(sources);
  const isBuilt = [stamp, ...outputs.map((output) => join(ROOT, output))].every((path) => existsSync(path));
  if (!force && isBuilt && readFileSync(stamp, "utf8") === wanted) return;
  // A running server may still load its chunks from build/node, so those go only when asked.
  if (force || name === PORTAL.name)
    for (const output of outputs) rmSync(join(ROOT, output), { recursive: true, force: true });
  run(step, process.execPath, args);
  mkdirSync(join(ROOT, "build"), { recursive: true });
  writeFileSync(stamp, wanted);
}

/**
 * @param {string[]} sources
 * @returns {string}
 */
function fingerprint(sources) {
  const hash = createHash("sha256");
  const pending = sources.map((source) => join(ROOT, source));
  for (const path of pending) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) pending.push(...readdirSync(path).map((entry) => join(path, entry)));
    else hash.update(`${path}:${stats?.size}:${stats?.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

/**
 * @param {Wording} step
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
function run(step, program, args) {
  printError({ zh: `正在${step.zh}…`, en: `${step.en}…` });
  const { status } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", process.stderr, process.stderr],
    // On Windows npm is a batch file, which only a shell can start.
    shell: process.platform === "win32" && program === "npm",
  });
  if (status !== 0) stop({ zh: `${step.zh}失败，原因见上方。`, en: `${step.en} failed; the cause is above.` });
}

/**
 * @param {Wording} message
 * @returns {never}
 */
function stop(message) {
  printError(message);
  process.exit(1);
}

/**
 * Picks the language as services/platform/terminal.ts does, which cannot be loaded before it is built.
 * @param {Wording} message
 * @returns {void}
 */
function printError({ zh, en }) {
  // biome-ignore lint/suspicious/noConsole: This is the launcher's one way to print.
  console.error(/^zh\b/.test(new Intl.Collator().resolvedOptions().locale) ? zh : en);
}
