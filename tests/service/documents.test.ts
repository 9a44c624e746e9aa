import { existsSync } from "node:fs";
import { Readable } from "node:stream";
import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { dayOf } from "#contract/common/calendar.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { unfinishedJobs } from "#platform/jobs.ts";
import { files } from "#schema/common/files.ts";
import { uploadFile } from "#server/direct-client.ts";
import { bytesOf, LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { makePdfFromPages } from "../support/files/pdf.ts";
import { makeScan } from "../support/files/scan.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();
let user;
beforeEach(async () => {
  user = await product.user(await product.institution());
});

const record = (id) => user.call(api.documents.record, { id });
const findingsOf = (id, part = 1) => user.call(api.documents.findings, { id, part });
const untilAnalysed = async (id) => {
  for await (const _ of user.stream(api.files.watchProgress, { ids: [id] }));
};
const own = { standard: "measures-12-1", risk: "low", reason: "人工判断" };

describe("a review", () => {
  it("marks each unlawful clause at its place in the text, as a suspicion", async () => {
    const document = await reviewed(user, makeDocx(policyText().split("\n")), { name: "措施.docx" });
    expect(document).toMatchObject({
      status: "reviewed",
      title: "测试市产业发展若干措施",
      kind: "policy",
      risk: "high",
    });
    const { blocks, findings } = await user.call(api.documents.text, { id: document.id });
    expect(await user.call(api.documents.text, { id: document.id, withFindings: false })).toEqual({ start: 0, blocks });
    expect(
      findings.map(({ location, decision, span }) => [
        location,
        decision,
        plainText(blocks).slice(span.start, span.end),
      ]),
    ).toEqual([
      ["第一条", "suspected", LOCAL_REWARD],
      ["第三条", "suspected", NAMED_SUPPLIER],
    ]);
  });

  it("gives the risk none only to a document that was read whole, and lists what is left to the reviewer", async () => {
    const clean = await reviewed(user, `某通知\n${LAWFUL}`);
    expect(clean.risk).toBe("none");
    expect(clean.leftToReviewer.length).toBeGreaterThan(0);
    const damaged = await reviewed(user, makeDocx([LOCAL_REWARD]).slice(0, 300), { name: "坏.docx" });
    expect(damaged).toMatchObject({ status: "failed", risk: null, problems: [{ key: "file.damaged" }] });
  });

  it.each(["Only firms registered in this city may bid.", "12345"])(
    "does not call a text clean that is not Chinese: %s",
    async (content) => {
      const partial = { status: "partial", risk: null, problems: [{ key: "gap.notChinese" }] };
      expect(await reviewed(user, content)).toMatchObject(partial);
    },
  );

  it("refuses bytes that are no text at all", async () => {
    const failed = { status: "failed", risk: null, problems: [{ key: "file.unsupported" }] };
    expect(await reviewed(user, Uint8Array.of(0, 1, 2, 3))).toMatchObject(failed);
  });

  it("serves a long text in parts, with each finding in its own", async () => {
    const document = await reviewed(
      user,
      ["长通知", LOCAL_REWARD, ...Array(2500).fill(LAWFUL), NAMED_SUPPLIER].join("\n"),
    );
    expect(document.parts.map(({ findings }) => findings)).toEqual([1, 1]);
    const { start, blocks, findings } = await user.call(api.documents.text, { id: document.id, part: 2 });
    expect(findings).toMatchObject([{ number: 2 }]);
    expect(plainText(blocks).slice(findings[0].span.start - start, findings[0].span.end - start)).toBe(NAMED_SUPPLIER);
  });

  it("tells its owner when it has ended", async () => {
    const { id } = await reviewed(user);
    expect((await user.call(api.messages.list, {})).records).toMatchObject([
      { what: { key: "message.flagged" }, link: `/detail?id=${id}` },
    ]);
  });
});

describe("an upload", () => {
  it("is refused when it is empty, or as soon as it passes 50 MB", async () => {
    await expectRefusal(uploadFile(user, "空.txt", ""), "file.empty");
    let sent = 0;
    async function* endless() {
      for (; ; sent++) yield Buffer.alloc(1024 * 1024);
    }
    await expectRefusal(
      user.upload(api.files.upload, { fileName: "大.txt" }, Readable.from(endless())),
      "file.tooLarge",
    );
    expect(sent).toBeLessThan(100);
  });

  it("needs the confirmation, and becomes a document only once", async () => {
    const fileIds = [await uploadFile(user, "a.txt", policyText())];
    await expectRefusal(user.call(api.files.saveAsDocuments, { fileIds }), "upload.secretsUnconfirmed");
    await user.call(api.files.saveAsDocuments, { fileIds, noStateSecrets: true });
    await expectRefusal(user.call(api.files.saveAsDocuments, { fileIds, noStateSecrets: true }), "record.notFound");
  });

  it("comes back byte for byte under its own name, without the user's path", async () => {
    const name = `关于"试行";100%的通知.txt`;
    const { id } = await reviewed(user, policyText(), { name: `C:\\Users\\某\\${name}` });
    const download = user.download(api.files.downloadOriginal, { id });
    expect((await download).name).toBe(name);
    expect((await bytesOf(download)).toString()).toBe(policyText());
  });

  it("is erased from the disk with the last document that has its content", async () => {
    const text = policyText("仅此一份的措施");
    const [first, second] = [await reviewed(user, text, { name: "same.txt" }), await reviewed(user, text)];
    const [{ hash }] = await product.db.select().from(files).where(eq(files.name, "same.txt"));
    await user.call(api.files.remove, { id: first.id });
    expect(existsSync(product.platform.files.pathOf(hash))).toBe(true);
    await user.call(api.files.remove, { id: second.id });
    expect(existsSync(product.platform.files.pathOf(hash))).toBe(false);
    await expectRefusal(record(first.id), "record.notFound");
  });
});

describe("decisions", () => {
  it("need a reason to reject, and move the document's risk", async () => {
    const { id, findings } = await reviewed(user);
    await expectRefusal(
      user.call(api.documents.decide, { findingId: findings[0].id, decision: "rejected", rejection: " " }),
      "finding.rejectionMissing",
    );
    for (const finding of findings)
      await user.call(api.documents.decide, { findingId: finding.id, decision: "rejected", rejection: "有依据" });
    expect(await record(id)).toMatchObject({ risk: "none", counts: { suspected: 0, rejected: 2 } });
    await user.call(api.documents.decide, { findingId: findings[0].id, decision: "suspected" });
    expect((await record(id)).risk).toBe(findings[0].risk);
    expect((await findingsOf(id))[0]).toMatchObject({ rejection: null, decidedBy: null });
  });

  it("take a reviewer's own finding where its words stand, however they were copied", async () => {
    const { id } = await reviewed(user);
    await expectRefusal(
      user.call(api.documents.addFinding, { ...own, id, quote: "原文里并没有这句话" }),
      "finding.quoteAbsent",
    );
    await user.call(api.documents.addFinding, { ...own, id, quote: " 市财政局 负责\n资金保障" });
    expect((await findingsOf(id))[1]).toMatchObject({
      quote: "市财政局负责资金保障",
      location: "第二条",
      source: "reviewer",
      decision: "confirmed",
    });
  });

  it("ask which place is meant when the words stand twice", async () => {
    const { id } = await reviewed(user, `某办法\n第一条 ${LAWFUL}\n第二条 ${LAWFUL}`);
    await expectRefusal(user.call(api.documents.addFinding, { ...own, id, quote: LAWFUL }), "finding.quoteAmbiguous");
    await user.call(api.documents.addFinding, { ...own, id, quote: LAWFUL, occurrence: 2 });
    expect(await findingsOf(id)).toMatchObject([{ location: "第二条" }]);
  });

  it("outlive a new analysis, as do corrected details", async () => {
    const { id, findings } = await reviewed(user);
    await user.call(api.documents.decide, { findingId: findings[0].id, decision: "rejected", rejection: "有依据" });
    await user.call(api.documents.addFinding, { ...own, id, quote: LAWFUL });
    await user.call(api.documents.correct, { id, title: "改过的标题", issuedOn: "２０２６年3月9日", stage: "draft" });
    await user.call(api.files.analyseAgain, { id });
    await untilAnalysed(id);
    expect((await findingsOf(id)).map(({ decision }) => decision)).toEqual(["rejected", "confirmed", "suspected"]);
    expect(await record(id)).toMatchObject({ status: "reviewed", title: "改过的标题", issuedOn: "2026-03-09" });
  });
});

it("analyses a document again under the kind that the user chose", async () => {
  const { id, title } = await reviewed(user, "某文件\n供应商注册资本不得低于1000万元。", { kind: "policy" });
  await user.call(api.documents.correct, { id, title, stage: "draft", kind: "procurement" });
  await untilAnalysed(id);
  expect(await findingsOf(id)).toMatchObject([{ standard: { category: "procurement" } }]);
});

it("raises a clause anew under the right law after it was rejected under the wrong one", async () => {
  const { id, title, findings } = await reviewed(user, "某文件\n投标人须在本市设立分公司，方可参加投标。", {
    kind: "procurement",
  });
  await user.call(api.documents.decide, { findingId: findings[0].id, decision: "rejected", rejection: "不是采购文件" });
  await user.call(api.documents.correct, { id, title, stage: "draft", kind: "policy" });
  await untilAnalysed(id);
  expect((await record(id)).counts).toMatchObject({ rejected: 1, suspected: 1 });
});

it("tells the second of two people who correct the details", async () => {
  const { id, version } = await reviewed(user);
  await user.call(api.documents.correct, { id, version, title: "甲", stage: "in-force" });
  const second = { id, version, title: "乙", stage: "draft" };
  await expectRefusal(user.call(api.documents.correct, second), "document.changed");
  await user.call(api.documents.correct, { ...second, overwrite: true });
  expect((await record(id)).title).toBe("乙");
});

it("lists documents newest first, by page and by filter", async () => {
  await reviewed(user, policyText("补贴100%到位的措施"));
  await reviewed(user, `关于绩效评价的通知\n${LAWFUL}`, { name: "Plain.txt" });
  const titles = async (query) => (await user.call(api.files.listOwn, query)).records.map(({ title }) => title);
  expect(await user.call(api.files.listOwn, { pageSize: 1, pageNum: 2 })).toMatchObject({
    total: 2,
    records: [{ risk: "high" }],
  });
  expect(await user.call(api.files.listOwn, { pageNum: 9 })).toMatchObject({ total: 2, records: [] });
  expect(await user.call(api.files.listOwn, { pageNum: 9, risk: "none" })).toMatchObject({ total: 1, records: [] });
  expect(await titles({ keyword: "%" })).toEqual(["补贴100%到位的措施"]);
  expect(await titles({ keyword: "plain" })).toEqual(["关于绩效评价的通知"]);
  expect(await titles({ risk: "none" })).toEqual(["关于绩效评价的通知"]);
  expect(await titles({ status: "failed" })).toEqual([]);
  expect(await titles({ from: "2020-01-01", to: dayOf(new Date()) })).toHaveLength(2);
  expect(await titles({ to: "2020/1/1" })).toEqual([]);
});

it("reviews a short file while long scans run, and stops reading a scan that is removed", async () => {
  const picture = await makeScan();
  const scan = makePdfFromPages(Array.from({ length: 60 }, () => ({ picture })));
  const fileIds = [await uploadFile(user, "甲.pdf", scan), await uploadFile(user, "乙.pdf", scan)];
  const { documentIds } = await user.call(api.files.saveAsDocuments, { fileIds, noStateSecrets: true });
  const colleague = await product.user(await product.institution());
  expect((await reviewed(colleague, policyText())).findings).not.toEqual([]);
  for (const id of documentIds) {
    expect((await record(id)).status).toBe("analysing");
    await user.call(api.files.remove, { id });
  }
  const scanning = async () => (await unfinishedJobs(product.db)).filter(({ queue }) => queue.startsWith("analyse"));
  await expect.poll(scanning, { timeout: 40_000 }).toEqual([]);
}, 120_000);
