import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { complaintLink } from "#contract/oversight/complaints/values.ts";
import { only } from "#platform/database/index.ts";
import { packagePath } from "#platform/package-files.ts";
import { untilTaskReviewed } from "#server/direct-client.ts";
import { linesOf } from "../../harness/measures.ts";
import type { Office } from "./stopwatch.ts";

const COMPLAINTS = 50;
const NOTICES = 100;
const PER_PAGE = 20;

const today = dayOf(new Date());

export async function timeComplaints({ admin, scale, screen }: Office): Promise<void> {
  let id = "";
  for (let number = 0; number < COMPLAINTS * scale; number++) {
    const [subject = "", ...wording] = linesOf(number, 500);
    ({ id } = await admin.call(api.complaints.record, { subject, wording: wording.join("\n"), receivedOn: today }));
  }
  await screen(`Complaints: ${COMPLAINTS * scale}`, "/workOrder/complaints");
  await screen("A complaint", complaintLink(id));
}

/** A column of made-up measures, on loopback. */
async function startSite(count: number): Promise<{ site: Server; address: string }> {
  function bodyAt(path: string): string | undefined {
    const [, kind, digits = "0"] = /^\/zcwj\/(?:(index_|t)(\d+)\.html)?$/.exec(path) ?? [path, "unknown"];
    const number = Number(digits);
    if (kind === "unknown") return undefined;
    if (kind === "t") {
      const [title, ...lines] = linesOf(1000 + number, 3000);
      return `<h1>${title}</h1>${lines.map((line) => `<p>${line}</p>`).join("")}`;
    }
    const rows = Array.from({ length: PER_PAGE }, (_, row) => number * PER_PAGE + row).map(
      (each) => `<li><a href="t${each}.html">${linesOf(1000 + each, 1)}</a><span>2025-03-10</span></li>`,
    );
    const next = (number + 1) * PER_PAGE < count ? `<a href="index_${number + 1}.html">下一页</a>` : "";
    return `<ul>${rows.join("")}</ul>${next}`;
  }
  const site = createServer(({ url = "" }, response) => {
    const body = bodyAt(url);
    response.writeHead(body ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  const bound = site.address();
  return { site, address: `http://127.0.0.1:${typeof bound === "object" && bound?.port}/zcwj/` };
}

async function collectByCommand(address: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "fair-review-bench-"));
  const args = [packagePath("bin/fair-review.js"), "collect", address, "--out", join(folder, "column.zip")];
  const env = { ...process.env, COLLECT_PAUSE_MS: "0" };
  await promisify(execFile)(process.execPath, args, { env }).finally(() => rm(folder, { recursive: true }));
}

/** From a website's column, through a task and its ledger, to the reports. The office cleans up its own measures. */
export async function timeCleanUp({ admin, scale, screen, download, step }: Office): Promise<void> {
  const count = NOTICES * scale;
  const { site, address } = await startSite(count);
  await step(`The command collect: ${count} notices, with no pause`, () => collectByCommand(address), "batch");
  const unit = only(await admin.call(api.institutions.tree, {})).id;
  const column = await step("Preview the column", () => admin.call(api.collecting.tryColumn, { unit, address }));
  async function collect(): Promise<void> {
    await admin.call(api.collecting.register, column);
    while (only((await admin.call(api.collecting.columns, {})).records).isBusy) await sleep(500);
  }
  await step("Collect it on the server", collect, "batch");
  site.close();
  for (const status of ["queued", "analysing"] as const)
    while ((await admin.call(api.files.listVisible, { status })).total > 0) await sleep(500);
  await screen("Columns", "/collecting");
  await screen("Collected notices", "/collecting/notices");
  await screen("The to-do list", "/todo");

  const { id } = await admin.call(api.tasks.create, { name: "清理" });
  await step("Take them into a task", () => admin.call(api.tasks.takeCollected, { id }));
  await step("Review them there", () => untilTaskReviewed(admin, id), "batch");
  await step("Issue its ledger", () => admin.call(api.ledgers.issue, { id, dueOn: today }));
  const itemIds = (await admin.call(api.ledgers.measures, { id, pageSize: 200 })).records.map((each) => each.id);
  const answer = { id, itemIds, answer: "keep", reason: "已对照审查标准", doneOn: today } as const;
  await step(`Answer for ${itemIds.length} measures`, () => admin.call(api.ledgers.answer, answer));
  await screen("The ledger", `/ledger?id=${id}`);
  await screen("Its units", `/ledger?id=${id}&tab=units`);
  await download("The ledger, as a sheet", `/download/ledger?id=${id}`);
  await download("The task's documents, as a sheet", `/download/ledger?id=${id}&documents`);

  const period = { from: `${today.slice(0, 4)}-01-01`, to: today };
  for (const [name, report] of Object.entries({
    "The task's report": await step("Make the task's report", () => admin.call(api.reports.create, { taskId: id })),
    "The year's report": await step("Make the year's report", () => admin.call(api.reports.createAnnual, period)),
  })) {
    await screen(name, `/reportDetail?id=${report.id}`);
    for (const format of ["docx", "pdf"])
      await download(`${name}, as ${format}`, `/download/report?id=${report.id}&export=${format}`);
  }
}
