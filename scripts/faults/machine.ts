/** What the faults happen to: a small disk, a PostgreSQL and a server, all of the run's own. */
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, mkdtempSync, openSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDiskFull } from "#platform/disk-space.ts";
import { packagePath } from "#platform/package-files.ts";

export type Disk = { path: string; fill(): void; free(): void; remove(): void };

export function mountDisk(): Disk {
  const path = mkdtempSync(join(tmpdir(), "fair-review-disk-"));
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=600m", "tmpfs", path]);
  const filler = join(path, "filler");
  let toppingUp: NodeJS.Timeout | undefined;

  function topUp(): void {
    try {
      for (const megabyte = Buffer.alloc(1 << 20); ; ) appendFileSync(filler, megabyte);
    } catch (error) {
      if (!isDiskFull(error)) throw error;
    }
  }

  return {
    path,
    fill() {
      topUp();
      toppingUp = setInterval(topUp, 200);
    },
    free() {
      clearInterval(toppingUp);
      rmSync(filler);
    },
    remove() {
      clearInterval(toppingUp);
      execFileSync("umount", ["--lazy", path]);
      rmdirSync(path);
    },
  };
}

export type Cluster = { url: string; start(): void; crash(): void; checkpoint(): void };

/** Debian's newest PostgreSQL, with its defaults, so that commits are flushed. */
export function createCluster(disk: Disk, port: number): Cluster {
  const newest = Math.max(...readdirSync("/usr/lib/postgresql").map(Number));
  const folder = join(disk.path, "postgres");
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const succeeds = (program: string, ...args: string[]): boolean =>
    spawnSync("runuser", ["-u", "postgres", "--", `/usr/lib/postgresql/${newest}/bin/${program}`, ...args], {
      cwd: "/",
      stdio: "ignore",
    }).status === 0;

  mkdirSync(folder);
  execFileSync("chown", ["postgres", folder]);
  succeeds("initdb", "-D", folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8");
  const options = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1`;
  return {
    url,
    start() {
      if (succeeds("pg_ctl", "-D", folder, "status") || succeeds("pg_ctl", "-D", folder, "-o", options, "start"))
        return;
      throw new Error(`PostgreSQL did not start on port ${port}`);
    },
    crash: () => void succeeds("pg_ctl", "-D", folder, "-m", "immediate", "stop"),
    checkpoint: () => void succeeds("psql", url, "-c", "checkpoint"),
  };
}

export type Program = {
  /** Resolves when it listens. */
  start(): Promise<void>;
  stop(signal: NodeJS.Signals): Promise<void>;
  isRunning(): boolean;
  command(...args: string[]): Promise<void>;
};

/** It runs in `scratch` with these settings alone, so that it can reach no real data. Its log is kept there. */
export function fairReview(scratch: string, env: Record<string, string>): Program {
  const log = openSync(join(scratch, "server.log"), "a");
  const launch = (args: string[]): ChildProcess =>
    spawn(process.execPath, [packagePath("build/node/cli.js"), ...args], {
      cwd: scratch,
      env: { ...env, NODE_ENV: "production", LC_ALL: "C.UTF-8" },
      stdio: ["ignore", "pipe", log],
    });
  let server: ChildProcess | undefined;
  const isRunning = (): boolean => server?.exitCode === null && server.signalCode === null;

  return {
    start: () =>
      new Promise((resolve, reject) => {
        server = launch(["serve", "--no-portal"]);
        server.stdout?.on("data", (text) => String(text).includes("running at") && resolve());
        server.once("exit", (code) => reject(new Error(`The server did not start (exit code ${code})`)));
      }),
    async stop(signal) {
      if (server && isRunning() && server.kill(signal)) await once(server, "exit");
    },
    isRunning,
    async command(...args) {
      const [code] = await once(launch(args), "exit");
      if (code !== 0) throw new Error(`${args[0]} ended with exit code ${code}`);
    },
  };
}
