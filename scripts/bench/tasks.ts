// A task of many documents on the embedded database, while pages are timed: npx tsx scripts/bench/tasks.ts [documents]
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { zipSync } from "fflate";
import { FIRST_USER_NAME, findUserByName } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import { taskLink } from "#contract/oversight/tasks/values.ts";
import { parseSettings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { type Acting, actAs, reviewFile, untilTaskReviewed, uploadToTask } from "#server/direct-client.ts";
import { createHost } from "#server/host.ts";
import { listen } from "#server/listener.ts";
import { startServices } from "#server/services.ts";
import { millisecondsOf, miss, printMachine } from "../harness/figures.ts";
import { docxOf, linesOf } from "../harness/measures.ts";
import { signIn } from "../harness/web-user.ts";

const COUNT = Number(process.argv[2] ?? 500);
const CHARACTERS = 5000;
const TARGET_SECONDS = (90 * COUNT) / 500;
const TARGET_PAGE_MS = 500;
const PAUSE_BETWEEN_PAGES_MS = 250;
const PASSWORD = "Bench-mark-1";

async function makeArchive(): Promise<Uint8Array> {
  const members: Record<string, Uint8Array> = {};
  for (let number = 1; number <= COUNT; number++) {
    const file = await docxOf(number, CHARACTERS);
    members[`单位${number % 20}/${file.name}`] = new Uint8Array(await file.arrayBuffer());
  }
  return zipSync(members);
}

async function measure(user: Acting, url: string): Promise<void> {
  const archive = await makeArchive();
  const browser = await signIn(url, FIRST_USER_NAME, PASSWORD);
  const documentId = await reviewFile(user, "草案.txt", linesOf(0, CHARACTERS).join("\n"));
  const { id } = await user.call(api.tasks.create, { name: "基准测试", watchWords: ["本地", "奖励", "名录"] });
  const pages = Object.entries({
    "Task, totals": `${taskLink(id)}&tab=totals`,
    "Task, documents": `${taskLink(id)}&tab=documents&risk=high`,
    "Task, clauses": `${taskLink(id)}&tab=clauses`,
    "List of tasks": "/stock",
    "Quick review": "/increment",
    "A document": `/detail?id=${documentId}`,
  }).map(([name, path]) => ({ name, path, times: [] as number[] }));
  // Once each beforehand, as on a server that has been in use.
  for (const { path } of pages) await browser.get(path);

  let isDone = false;
  async function browse(): Promise<void> {
    // The last round is of the whole task, where the totals have the most to count.
    for (let isLast = false; !isLast; ) {
      isLast = isDone;
      for (const { path, times } of pages) {
        times.push(await millisecondsOf(() => browser.get(path)));
        await sleep(PAUSE_BETWEEN_PAGES_MS);
      }
    }
  }
  async function review(): Promise<number> {
    const before = performance.now();
    try {
      await uploadToTask(user, id, "措施.zip", archive);
      await untilTaskReviewed(user, id);
      return (performance.now() - before) / 1000;
    } finally {
      isDone = true;
    }
  }
  const [seconds] = await Promise.all([review(), browse()]);

  const { counts, findings } = await user.call(api.tasks.sum, { id });
  if (counts.reviewed !== COUNT || findings.suspected === 0) throw new Error(`Not reviewed: ${JSON.stringify(counts)}`);
  console.log(
    `${COUNT} documents of ${CHARACTERS} characters in ${seconds.toFixed(1)} s, with ${findings.suspected} findings`,
  );
  for (const { name, times } of pages) {
    const sorted = times.map(Math.round).sort((a, b) => a - b);
    console.log(
      `${name.padEnd(18)} ${times.length} times, median ${sorted[times.length >> 1]} ms, slowest ${sorted.at(-1)} ms`,
    );
  }
  if (seconds > TARGET_SECONDS) miss(`The review took over the target of ${TARGET_SECONDS} s`);
  if (pages.some(({ times }) => Math.max(...times) > TARGET_PAGE_MS)) miss(`A page took over ${TARGET_PAGE_MS} ms`);
}

if (!Number.isInteger(COUNT) || COUNT < 1) throw new Error("Give the number of documents as a whole number");
printMachine();
const folder = await mkdtemp(join(tmpdir(), "fair-review-bench-"));
const settings = parseSettings({ DATA_DIR: folder, PORT: "0", ADMIN_PASSWORD: PASSWORD });
const services = await startServices(
  settings,
  createLog((line) => line.includes('"level":"error"') && miss(line)),
);
try {
  const admin = await findUserByName(services.platform.db, FIRST_USER_NAME);
  if (!admin) throw new Error("The new data folder has no administrator");
  const listener = await listen(await createHost(services, "portal"), services);
  await measure(await actAs(services, admin), listener.url).finally(listener.close);
} finally {
  await services.close();
  await rm(folder, { recursive: true, force: true });
}
