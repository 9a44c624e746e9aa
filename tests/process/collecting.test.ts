// Twelve counties' sites, from registering them to a task's report. It takes too long to run on both databases.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { untilTaskReviewed, uploadToTask } from "#server/direct-client.ts";
import { expectCleanStop, launch, overNetwork, run, serve, tokenOf } from "../support/command.ts";
import { freshData, POSTGRES, scratchFolder } from "../support/data.ts";
import { LAWFUL, NAMED_SUPPLIER } from "../support/documents.ts";
import { allNotices, ON_LOOPBACK, startSite, untilCollected } from "../support/policy-site.ts";
import { PASSWORD, startProduct } from "../support/product.ts";

const COUNTIES = [..."子丑寅卯辰巳午未申酉戌亥"].map((sign) => `${sign}县人民政府`);
const PER_COUNTY = 50;
const ALL = COUNTIES.length * PER_COUNTY;
const TIMEOUT = 600_000;

/** In each county, the first notice's only fault is in its attachment. */
function startSites() {
  return Promise.all(
    COUNTIES.map((county, index) =>
      startSite(
        Array.from({ length: PER_COUNTY }, (_, number) => ({
          title: `${county}第${number}号措施`,
          text: LAWFUL,
          annex: number === 0 ? NAMED_SUPPLIER : undefined,
        })),
        { paging: index % 2 ? "script" : "link", encoding: index % 3 ? "utf8" : "gbk" },
      ),
    ),
  );
}

/** Resolves once the process has been killed, while it waits for the answer to its request for a notice. */
function killMidway(sites, process) {
  let asked = 0;
  return new Promise((resolve) => {
    for (const site of sites)
      site.onRequest = async (path) =>
        /\/t\d/.test(path) && ++asked === ALL / 3 && resolve(await process.stop("SIGKILL"));
  });
}

function change(sites) {
  for (const site of sites) site.takeSent();
  sites[0].notices[7].text += "本措施有效期三年。";
  sites[1].notices[0].annex += LAWFUL;
  sites[2].notices[9].validity = "已废止";
  sites[3].notices.push({ title: `${COUNTIES[3]}新增措施`, text: LAWFUL });
  return [["t7.html"], ["t0.txt", "t0.html"], ["t9.html"], [`t${PER_COUNTY}.html`], ...Array(8).fill([])];
}

async function startProvince() {
  const { env, remove } = await freshData();
  onTestFinished(remove);
  const settings = { ...env, ...ON_LOOPBACK, LOG_REQUESTS: "false" };
  const server = await serve(settings);
  const token = await tokenOf(server.url, "admin", PASSWORD);
  const user = overNetwork(server.url, token);
  const [root] = await user.call(api.institutions.tree, {});
  for (const name of COUNTIES)
    await user.call(api.institutions.create, { name, level: 3, region: "杭州市", parentId: root.id });
  return { settings, server, token, user };
}

/** Every measure in force is in the task once, under its own county. */
async function expectInTask(user, { id }, sites) {
  expect(await untilTaskReviewed(user, id)).toMatchObject({ received: ALL, reviewed: ALL });
  const pages = await Promise.all(
    [1, 2, 3].map((pageNum) => user.call(api.tasks.items, { id, pageNum, pageSize: 200 })),
  );
  const items = pages.flatMap(({ records }) => records);
  const expected = sites.flatMap(({ notices }, index) =>
    notices.filter(({ validity }) => !validity).map(({ title }) => `${COUNTIES[index]} ${title}`),
  );
  expect(items.map(({ unit, title }) => `${unit.name} ${title}`).sort()).toEqual(expected.sort());
  expect((await user.call(api.tasks.items, { id, risk: "high" })).total).toBe(COUNTIES.length);
}

/** Eleven counties repeal their faulty measure and keep the rest, and the twelfth does not answer. */
async function expectInLedgerAndReport(user, { id }, settings) {
  const today = dayOf(new Date());
  await user.call(api.ledgers.issue, { id, dueOn: today });
  const { records: units } = await user.call(api.ledgers.units, { id, pageSize: COUNTIES.length });
  const beside = await startProduct({ sharing: settings });
  try {
    for (const unit of units.filter(({ name }) => name !== COUNTIES[11])) {
      const clerk = await beside.user(unit);
      const { records } = await clerk.call(api.ledgers.measures, { id, pageSize: 200 });
      expect(records.filter(({ title }) => !title.startsWith(unit.name))).toEqual([]);
      for (const answer of ["repeal", "keep"]) {
        const chosen = records.filter(({ title }) => title.includes("第0号") === (answer === "repeal"));
        const itemIds = chosen.map((measure) => measure.id);
        await clerk.call(api.ledgers.answer, { id, itemIds, answer, reason: "已对照审查标准", doneOn: today });
      }
    }
  } finally {
    await beside.close();
  }
  expect(await user.call(api.ledgers.drawSample, { id, size: 20 })).toMatchObject({ population: 539, size: 20 });
  const { passages } = await user.call(api.reports.get, await user.call(api.reports.create, { taskId: id }));
  expect(passages.map(({ text }) => text).join("")).toMatch(
    /12个单位的政策措施600件.*清理意见550件，其中保留539件，修改0件，废止11件.*尚未填报50件.*随机抽取20件/,
  );
}

it.runIf(POSTGRES)(
  "collects 600 notices across a SIGKILL, and then only what changed",
  { timeout: TIMEOUT },
  async () => {
    const sites = await startSites();
    const { settings, server, token, user: before } = await startProvince();
    const tried = [];
    for (const [index, { address }] of sites.entries())
      tried.push(await before.call(api.collecting.tryColumn, { unit: COUNTIES[index], address }));
    const killed = killMidway(sites, server);
    await Promise.all(tried.map((column) => before.call(api.collecting.register, column)));
    await killed;

    const second = await serve(settings);
    const user = overNetwork(second.url, token);
    await untilCollected(user, 1000);
    const first = await allNotices(user, { state: "measure" });
    expect(new Set(first.map(({ title }) => title)).size).toBe(ALL);
    expect(first.filter(({ document }) => document.revision !== 1 || document.status !== "reviewed")).toEqual([]);
    expect((await user.call(api.files.listVisible, {})).total).toBe(ALL);

    const changed = change(sites);
    for (const column of tried) await user.call(api.collecting.collectNow, column);
    await untilCollected(user, 1000);
    expect(sites.map((site) => site.takeSent())).toEqual(changed);
    expect((await allNotices(user)).filter(({ document }) => document.revision === 2)).toHaveLength(2);

    const task = await user.call(api.tasks.create, { name: "十二县清理" });
    await user.call(api.tasks.takeCollected, task);
    await expectInTask(user, task, sites);
    await expectInLedgerAndReport(user, task, settings);
    await expectCleanStop(second);
  },
);

it.runIf(POSTGRES)("does the same by way of `collect` and its ZIP", { timeout: TIMEOUT }, async () => {
  const sites = await startSites();
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const zip = join(folder.path, "十二县.zip");
  const args = ["collect", ...sites.map(({ address }, index) => `${COUNTIES[index]}=${address}`), "--out", zip];
  const env = { COLLECT_PAUSE_MS: "0" };
  await killMidway(sites, launch("bin/fair-review.js", args, env));
  expect(existsSync(zip)).toBe(false);
  expect(await run(args, env)).toMatchObject({ code: 0, stderr: "" });

  const changed = change(sites);
  expect(await run(args, env)).toMatchObject({ code: 0, stderr: "" });
  expect(sites.map((site) => site.takeSent())).toEqual(changed);
  const members = unzipSync(readFileSync(zip));
  const served = await (await fetch(`${sites[0].address}t7.html`)).arrayBuffer();
  expect(members[`${COUNTIES[0]}/0008_${COUNTIES[0]}第7号措施.html`]).toEqual(new Uint8Array(served));

  const { settings, user } = await startProvince();
  const task = await user.call(api.tasks.create, { name: "十二县清理" });
  const { remarks } = await uploadToTask(user, task.id, "十二县.zip", readFileSync(zip));
  expect(remarks.map(({ key }) => key)).toEqual(["archive.sheetUsed", "archive.repealedLeftOut"]);
  await expectInTask(user, task, sites);
  await expectInLedgerAndReport(user, task, settings);
});
