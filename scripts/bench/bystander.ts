// How long someone waits for an ordinary page while others do the heaviest things, in a province on the embedded database.
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createCanvas } from "@napi-rs/canvas";
import { sql } from "drizzle-orm";
import PDFDocument from "pdfkit";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import type { Database } from "#platform/database/index.ts";
import { reviewFile, uploadFile } from "#server/direct-client.ts";
import { signIn as signInToServices } from "../faults/load.ts";
import { millisecondsOf, miss, printMachine } from "../harness/figures.ts";
import { docxOf } from "../harness/measures.ts";
import { PASSWORD, withServer } from "../harness/server-process.ts";
import { signIn, uploadForFindings, visitor } from "../harness/web-user.ts";
import { fillProvince } from "./province.ts";

const DOCUMENTS = Number(process.argv[2] ?? 100_000);
const TARGET_MS = 500;
const TARGET_REVIEW_MS = 3000;

/** About 10,000 users with the administrator's password, one of whom is the bystander, and a full export's worth of audit. */
async function addPeople(db: Database): Promise<void> {
  await db.execute(sql`insert into users (user_name, display_name, institution_id, roles, password_hash)
    select 'user' || row_number() over (), '经办人', id, '{drafter}', (select password_hash from users limit 1)
    from institutions, generate_series(1, 3)`);
  await db.execute(sql`with added as (insert into audit_entries (kind, what, user_name, address)
    select 'change', '{"key":"audit.documentAdded","params":{}}', 'user' || n, '192.0.2.1' from generate_series(1, 19000) n
    returning id) insert into audit_unsealed select id from added`);
}

async function scanOf(pages: number, name: string): Promise<Buffer> {
  const pdf = new PDFDocument({ autoFirstPage: false });
  for (let page = 1; page <= pages; page++) {
    const canvas = createCanvas(1240, 1754);
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", font: "30px sans-serif" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = "black";
    for (let line = 1; line <= 24; line++)
      pen.fillText(
        `${name} ${page}.${line} 市财政局负责本项工作的资金保障，并按年度完成绩效评价。`,
        130,
        120 + line * 60,
      );
    pdf.addPage({ size: "A4", margin: 0 }).image(canvas.toBuffer("image/jpeg"), 0, 0, { width: 595 });
  }
  pdf.end();
  return buffer(pdf);
}

const faultedText = (word: string): string =>
  Array.from(
    { length: 2000 },
    (_, n) => `第${n + 1}条 对从市外迁入并在本市注册纳税的第${n + 1}类企业，${word}一次性落户奖励${n + 5}万元。`,
  ).join("\n");

printMachine();
await withServer(
  "embedded",
  async ({ url }) => {
    const bystander = await signIn(url, "user1", PASSWORD);
    const admin = await signInToServices(Number(new URL(url).port), PASSWORD);

    async function during(name: string, work: () => Promise<unknown>): Promise<void> {
      let isDone = false;
      const took = millisecondsOf(work).finally(() => sleep(1000).then(() => (isDone = true)));
      let longest = 0;
      for (; !isDone; await sleep(50))
        longest = Math.max(longest, await millisecondsOf(() => bystander.get("/increment")));
      console.log(`${name.padEnd(44)} took ${Math.round(await took)} ms; longest wait ${Math.round(longest)} ms`);
      if (longest > TARGET_MS) miss(`That is over the target of ${TARGET_MS} ms`);
    }
    const drain = async (download: Promise<{ content: AsyncIterable<Uint8Array> }>): Promise<void> => {
      for await (const _ of (await download).content);
    };

    for (let warm = 0; warm < 30; warm++) await bystander.get("/increment");
    await during("Nothing", () => sleep(2000));
    const visitors = Array.from({ length: 100 }, () => visitor(url));
    for (const each of visitors) await each.get("/portal?login=password");
    await during("100 sign-ins at once", () =>
      Promise.all(
        visitors.map((each, n) =>
          each.post("/portal?login=password", {
            _intent: "password",
            loginName: `user${n + 2}`,
            loginPassword: PASSWORD,
          }),
        ),
      ),
    );
    await during("Exporting the audit log", () => drain(admin.download(api.auditLog.export, {})));
    await during("Exporting the statistics", () => drain(admin.download(api.statistics.export, {})));

    const year = new Date().getFullYear() - 1;
    let id = "";
    await during("Issuing a return to every unit", async () => {
      const dueOn = dayOf(new Date(Date.now() + 30 * 86_400_000));
      ({ id } = await admin.call(api.returnTasks.issue, { title: "季度报表", year, quarter: 4, dueOn, reach: "all" }));
    });
    await during("Reminding them", () => admin.call(api.returnTasks.remind, { id }));
    await during("Exporting their roll-up", () => drain(admin.download(api.returnTasks.exportRollUp, { id })));

    const originalId = await reviewFile(admin, "原稿.txt", faultedText("给予"));
    const revisedId = await reviewFile(admin, "修改稿.txt", faultedText("另行发放"));
    await during("Comparing two texts of 2,000 findings", () =>
      admin.call(api.documents.compare, { originalId, revisedId }),
    );

    const page = await docxOf(1, 700);
    const fileIds = [
      await uploadFile(admin, "甲.pdf", await scanOf(60, "A")),
      await uploadFile(admin, "乙.pdf", await scanOf(60, "B")),
    ];
    const { documentIds } = await admin.call(api.files.saveAsDocuments, { fileIds, noStateSecrets: true });
    await sleep(5000);
    const waited = await millisecondsOf(() => uploadForFindings(bystander, page));
    console.log(`A one-page file beside two 60-page scans     took ${Math.round(waited)} ms`);
    if (waited > TARGET_REVIEW_MS) miss(`That is over the target of ${TARGET_REVIEW_MS} ms`);
    for (const each of documentIds) await admin.call(api.files.remove, { id: each });
  },
  (settings) => fillProvince(settings, DOCUMENTS, { unitsInARegion: 30, more: addPeople }),
);
