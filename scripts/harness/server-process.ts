/** The built product as a process of its own, on new data. */

import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import pg from "pg";
import { packagePath } from "#platform/package-files.ts";
import { miss } from "./figures.ts";
import { isRoutine } from "./log-lines.ts";

export const PASSWORD = "Benchmark1";

/** A PostgreSQL server where databases may be created. */
export const POSTGRES = process.env.TEST_DATABASE_URL;

export type Server = {
  url: string;
  /** With its child processes. */
  residentMegabytes(): number;
};

export async function withServer(
  data: "embedded" | "PostgreSQL" | "demo",
  use: (server: Server) => Promise<void>,
  /** Fills the data before the server first starts. */
  prepare?: (settings: Record<string, string>) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "fair-review-bench-"));
  const name = `bench_${randomUUID().replaceAll("-", "")}`;
  const DATABASE_URL = data === "PostgreSQL" ? new URL(`/${name}`, POSTGRES).href : "";
  if (DATABASE_URL) await onPostgres(`create database ${name}`);
  const settings = { DATA_DIR: folder, DATABASE_URL, ADMIN_PASSWORD: PASSWORD, HOST: "127.0.0.1", PORT: "0" };
  const command = data === "demo" ? "demo" : "serve";
  try {
    await prepare?.(settings);
    const { url, pid, stop } = await start(command, settings);
    await use({ url, residentMegabytes: () => residentMegabytes(pid) }).finally(stop);
  } finally {
    await rm(folder, { recursive: true, force: true });
    if (DATABASE_URL) await onPostgres(`drop database ${name} with (force)`);
  }
}

type Running = { url: string; pid: number; stop(): Promise<unknown> };

async function start(command: string, settings: Record<string, string>): Promise<Running> {
  const child = spawn(process.execPath, [packagePath("bin/fair-review.js"), command], {
    cwd: settings.DATA_DIR,
    env: { PATH: process.env.PATH, NODE_OPTIONS: process.env.NODE_OPTIONS, NODE_ENV: "production", ...settings },
  });
  const ended = once(child, "exit");
  createInterface(child.stderr).on("line", (line) => isRoutine(line) || miss(line));
  for await (const line of createInterface(child.stdout)) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (url && child.pid) return { url, pid: child.pid, stop: () => Promise.all([child.kill(), ended]) };
  }
  throw new Error("The server did not start");
}

function residentMegabytes(pid: number): number {
  const sizes = execFileSync("ps", ["-o", "rss=", "--pid", String(pid), "--ppid", String(pid)], { encoding: "utf8" });
  return Math.round(sizes.split("\n").reduce((sum, kilobytes) => sum + Number(kilobytes), 0) / 1024);
}

async function onPostgres(statement: string): Promise<void> {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
