// A task of many documents on the embedded database, while pages are timed: npx tsx scripts/bench/tasks.ts [documents]
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Document, Packer, Paragraph } from "docx";
import { zipSync } from "fflate";
import { FIRST_USER_NAME, findUserByName } from "#api/accounts/index.ts";
import { api } from "#contract/index.ts";
import { parseSettings } from "#contract/settings.ts";
import { taskLink } from "#contract/values/tasks.ts";
import { createLog } from "#platform/log.ts";
import { type Acting, actAs, reviewFile, untilTaskReviewed, uploadToTask } from "#server/direct-client.ts";
import { createHost } from "#server/host.ts";
import { listen } from "#server/listener.ts";
import { startServices } from "#server/services.ts";
import { readExamples } from "../engine/examples.ts";

const COUNT = Number(process.argv[2] ?? 500);
const CHARACTERS = 5000;
const TARGET_SECONDS = (90 * COUNT) / 500;
const TARGET_PAGE_MS = 500;
const PAUSE_BETWEEN_PAGES_MS = 250;
const PASSWORD = "Bench-mark-1";

const examples = readExamples().filter(({ kind }) => kind === "policy");
const unlawful = examples.filter(({ standard }) => standard);
const lawful = examples.filter(({ standard }) => !standard);

/** One clause in ten is unlawful, which is more than a real measure has. Strides that are prime mix the clauses. */
function linesOf(number: number): string[] {
  const lines = [`测试市产业发展若干措施（第${number}号）`];
  for (let article = 1; lines.join("").length < CHARACTERS; article++) {
    const pool = article % 10 === 0 ? unlawful : lawful;
    lines.push(`第${article}条 ${pool[(number * 7919 + article * 104_729) % pool.length]?.text}`);
  }
  return lines;
}

async function makeArchive(): Promise<Uint8Array> {
  const members: Record<string, Uint8Array> = {};
  for (let number = 1; number <= COUNT; number++) {
    const children = linesOf(number).map((line) => new Paragraph(line));
    members[`单位${number % 20}/措施${number}.docx`] = await Packer.toBuffer(
      new Document({ sections: [{ children }] }),
    );
  }
  return zipSync(members);
}

/** Signs in by the form, as a browser without scripts does. Gives the session's Cookie header. */
async function signIn(url: string): Promise<string> {
  const cookiesOf = ({ headers }: Response): string[] => headers.getSetCookie().map((set) => set.replace(/;.*/, ""));
  const address = `${url}/portal?login=password`;
  const form = await fetch(address);
  const token = /name="_token" value="([^"]+)"/.exec(await form.text())?.[1] ?? "";
  const answer = await fetch(address, {
    method: "POST",
    redirect: "manual",
    headers: { cookie: cookiesOf(form).join("; "), origin: url },
    body: new URLSearchParams({
      _token: token,
      _intent: "password",
      loginName: FIRST_USER_NAME,
      loginPassword: PASSWORD,
    }),
  });
  if (answer.status !== 302) throw new Error(`Signing in answered ${answer.status}`);
  return [...cookiesOf(form), ...cookiesOf(answer)].join("; ");
}

async function timePage(address: string, cookie: string): Promise<number> {
  const before = performance.now();
  const response = await fetch(address, { headers: { cookie }, redirect: "manual" });
  await response.arrayBuffer();
  if (response.status !== 200) throw new Error(`${address} answered ${response.status}`);
  return performance.now() - before;
}

async function measure(user: Acting, url: string): Promise<void> {
  const archive = await makeArchive();
  const cookie = await signIn(url);
  const documentId = await reviewFile(user, "草案.txt", linesOf(0).join("\n"));
  const { id } = await user.call(api.tasks.create, { name: "基准测试", watchWords: ["本地", "奖励", "名录"] });
  const pages = Object.entries({
    "Task, totals": `${taskLink(id)}&tab=totals`,
    "Task, documents": `${taskLink(id)}&tab=documents&risk=high`,
    "Task, clauses": `${taskLink(id)}&tab=clauses`,
    "List of tasks": "/stock",
    "Quick review": "/increment",
    "A document": `/detail?id=${documentId}`,
  }).map(([name, path]) => ({ name, address: url + path, times: [] as number[] }));
  // Once each beforehand, as on a server that has been in use.
  for (const { address } of pages) await timePage(address, cookie);

  let isDone = false;
  async function browse(): Promise<void> {
    // The last round is of the whole task, where the totals have the most to count.
    for (let isLast = false; !isLast; ) {
      isLast = isDone;
      for (const { address, times } of pages) {
        times.push(await timePage(address, cookie));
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

function miss(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

if (!Number.isInteger(COUNT) || COUNT < 1) throw new Error("Give the number of documents as a whole number");
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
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
