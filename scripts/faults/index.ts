// The fault run; docs/developing.md has the method. It needs Linux, root and Debian's PostgreSQL.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { openEmbedded } from "#platform/database/embedded.ts";
import { isDiskFull } from "#platform/disk-space.ts";
import { createLog } from "#platform/log.ts";
import { check } from "./check.ts";
import { eventually, type Ledger, type Load, signIn, startLoad } from "./load.ts";
import { type Cluster, createCluster, type Disk, fairReview, mountDisk, type Program } from "./machine.ts";
import { startRelay } from "./relay.ts";
import { backdate, sabotage } from "./sabotage.ts";

const { values: options } = parseArgs({
  options: {
    kills: { type: "string", default: "20" },
    database: { type: "string", multiple: true, default: ["embedded", "postgres"] },
    port: { type: "string", default: "4170" },
    sabotage: { type: "boolean" },
  },
});
const PORT = Number(options.port);
const PASSWORD = "Passw0rd1";
/** Longer than a job would take to use up its attempts. */
const FULL_FOR_MS = 25_000;

const settingsFor = (DATA_DIR: string): Record<string, string> => ({
  DATA_DIR,
  PORT: String(PORT),
  ADMIN_PASSWORD: PASSWORD,
});

/** Waits until work is being acknowledged again, by a server that has not ended by itself. */
async function untilBusy({ ledger }: Load, server: Program): Promise<void> {
  const before = ledger.decisions.length;
  const isBusy = await eventually(() => ledger.decisions.length >= before + 8 || !server.isRunning());
  assert(server.isRunning(), "The server ended by itself");
  assert(isBusy, "The server did not take up work again");
}

async function fillTheDisk(disk: Disk, cluster: Cluster | undefined, load: Load): Promise<void> {
  disk.fill();
  await sleep(FULL_FOR_MS);
  assert(load.failures.has("disk.full"), "No user was told that the disk is full");
  // A checkpoint that cannot write brings PostgreSQL down.
  cluster?.checkpoint();
  await sleep(2000);
  disk.free();
  cluster?.start();
}

/** The server checkpoints only every five minutes, so the embedded database is made to do it here. */
async function checkpointOnFullDisk(disk: Disk, folder: string): Promise<void> {
  const driver = await openEmbedded(folder, createLog());
  disk.fill();
  await assert.rejects(driver.run({ text: "checkpoint" }), isDiskFull);
  await assert.rejects(driver.run({ text: "select 1" }), isDiskFull);
  disk.free();
  assert.deepEqual(await driver.run({ text: "select 1 as one" }), [{ one: 1 }]);
  await driver.close();
}

async function checkServed(name: string, server: Program, ledger: Ledger): Promise<boolean> {
  await server.start();
  const faults = await check(await signIn(PORT, PASSWORD), ledger).finally(() => server.stop("SIGTERM"));
  const { uploads, decisions } = ledger;
  console.log(`  ${name}: ${uploads.length} uploads, ${decisions.length} decisions, ${faults.length} faults`);
  for (const fault of faults) console.log(`    ${fault}`);
  return faults.length === 0;
}

async function faultRun(isEmbedded: boolean, scratch: string): Promise<boolean> {
  const disk = mountDisk();
  const cluster = isEmbedded ? undefined : createCluster(disk, PORT + 1);
  const folder = join(disk.path, "data");
  const relay = cluster && startRelay(PORT + 2, PORT + 1);
  const DATABASE_URL = cluster?.url.replace(`:${PORT + 1}`, `:${PORT + 2}`);
  const env = { ...settingsFor(folder), BACKUP_DIR: scratch, ...(DATABASE_URL && { DATABASE_URL }) };
  const server = fairReview(scratch, env);
  const cleanUp = (): void => {
    void server.stop("SIGKILL");
    cluster?.crash();
    relay?.close();
    disk.remove();
  };
  process.once("exit", cleanUp);

  cluster?.start();
  await server.start();
  const load = startLoad(await signIn(PORT, PASSWORD));
  async function suffer(name: string, fault: () => Promise<void>): Promise<void> {
    await untilBusy(load, server);
    await sleep(Math.random() * 1500);
    await fault();
    console.log(`  ${name}`);
  }

  for (let kill = 1; kill <= Number(options.kills); kill++) {
    await suffer(`SIGKILL ${kill}`, () => server.stop("SIGKILL").then(server.start));
  }
  if (cluster) {
    await suffer("PostgreSQL stopped without a checkpoint, and started again", async () => {
      cluster.crash();
      await sleep(3000);
      cluster.start();
    });
    await suffer("PostgreSQL's connections fell silent", async () => {
      relay?.silence();
      const start = performance.now();
      await untilBusy(load, server);
      console.log(`  Work went on after ${Math.round((performance.now() - start) / 1000)} s`);
    });
  }
  await suffer("The disk was full", () => fillTheDisk(disk, cluster, load));
  await untilBusy(load, server);
  const beforeBackup = structuredClone(load.ledger);
  const nightly = (): string | undefined => readdirSync(scratch).find((name) => /^nightly-[\d-]+\.tar$/.test(name));
  await suffer("The nightly backup was taken", async () => {
    await server.stop("SIGTERM");
    await backdate(env);
    await server.start();
    assert(await eventually(() => nightly() !== undefined), "No nightly backup was taken");
  });
  await load.stop();
  await server.stop("SIGTERM");
  console.log(`  Failures that users met: ${JSON.stringify(Object.fromEntries(load.failures))}`);

  if (isEmbedded) await checkpointOnFullDisk(disk, join(folder, "database"));
  if (options.sabotage) await sabotage(env, load.ledger);
  const isDataWhole = await checkServed("The data", server, load.ledger);
  process.off("exit", cleanUp);
  cleanUp();

  const restored = fairReview(scratch, settingsFor(join(scratch, "restored")));
  await restored.command("restore", join(scratch, String(nightly())));
  return (await checkServed("The backup", restored, beforeBackup)) && isDataWhole;
}

assert(process.getuid?.() === 0, "The fault run mounts a small disk of its own, which takes root");
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
for (const database of options.database) {
  assert(["embedded", "postgres"].includes(database), "--database is embedded or postgres");
  const scratch = mkdtempSync(join(tmpdir(), "fair-review-faults-"));
  console.log(`On ${database}. If this fails, the server's log stays in ${scratch}`);
  if (await faultRun(database === "embedded", scratch)) rmSync(scratch, { recursive: true });
  else process.exitCode = 1;
}
