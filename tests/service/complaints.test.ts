// A marker is planted in every field and file of a complaint, and then looked for in all that the unit can fetch.
import { sql } from "drizzle-orm";
import { beforeEach, expect, it } from "vitest";
import { workHandedOver } from "#api/identity/accounts/index.ts";
import { sendReminders } from "#api/oversight/work-orders/index.ts";
import { sendPeriodicReports } from "#api/reporting/reports/pushes.ts";
import { dayOf, daysAfter, startOfDay } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { uploadFile } from "#server/direct-client.ts";
import { LAWFUL, LOCAL_REWARD, policyText, reviewed } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { answer, revise } from "../support/measures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { endpointsShowing } from "../support/sweep.ts";

const product = useProduct();
const orders = api.workOrders;
const today = dayOf(new Date());
const inDays = (days) => daysAfter(today, days);

// A search is for the first half and the sweep for the second, so that an echo of the keyword is no leak.
const [keyword, MARKER] = ["紫鸢", "尾商行"];
const NAME = keyword + MARKER;
const LETTER = makeDocx([...policyText(`${NAME}反映的若干措施`).split("\n"), `第四条 联系人：${NAME}。`]);
const HEAD = { roles: ["administrator", "reviewer", "drafter"], filePermission: 2 };
const seen = { version: 1, overwrite: true };

let bureau, unit, reviewer, head, expert;
beforeEach(async () => {
  bureau = await product.institution({ name: "市场监管局", regionCode: "330100" });
  unit = await product.institution({ name: "商务局", parentId: bureau.id, regionCode: "330100" });
  reviewer = await product.user(bureau, { roles: ["reviewer"] });
  expert = await product.user(bureau, { roles: ["expert"] });
  head = await product.user(unit, HEAD);
});

const asked = () => ({ title: "核查", request: "请说明情况", unitId: unit.id, dueOn: inDays(10) });
const told = () => ({ ...asked(), complainant: NAME, contact: NAME, wording: NAME, receivedOn: today });
const record = (fields = {}) => reviewer.call(orders.issueOnComplaint, { ...told(), ...fields });
const get = (user, id) => user.call(orders.get, { id });
const markedFile = () => uploadFile(reviewer, `${NAME}.txt`, NAME);

/** The complainant's Word file, reviewed by the issuer, who has written on it wherever one can. */
async function annotatedLetter() {
  const { id, findings } = await reviewed(reviewer, LETTER, { name: `${NAME}.docx`, stage: "in-force" });
  await reviewer.call(api.documents.correct, { id, title: NAME, number: NAME, issuer: NAME, stage: "in-force" });
  await reviewer.call(api.documents.decide, { findingId: findings[0].id, decision: "confirmed", reason: NAME });
  await reviewer.call(api.documents.decide, { findingId: findings[1].id, decision: "rejected", rejection: NAME });
  const own = { id, quote: LAWFUL, standard: findings[0].standard.id, risk: "high", reason: NAME, suggestion: NAME };
  const { findingId } = await reviewer.call(api.documents.addFinding, own);
  await reviewer.call(api.cases.save, { findingId, title: NAME, lesson: NAME });
  return { documentId: id, findingIds: [findings[0].id, findingId] };
}

/** Takes a complaint through every step that the issuer can write in. */
async function plant() {
  await head.call(api.pushes.setFlagMessages, { illFilePush: true });
  const { documentId, findingIds } = await annotatedLetter();
  const { id } = await record({ documentId, fileIds: [await markedFile()] });
  await head.call(orders.takeUp, { id });
  await reviewer.call(orders.addNote, { id, text: NAME, fileIds: [await markedFile()] });
  await reviewer.call(orders.addNote, { id, text: "请补充材料", isInternal: false, fileIds: [await markedFile()] });
  await reviewer.call(orders.change, { ...seen, id, ownerId: reviewer.id, dueOn: inDays(20), text: NAME });
  for (const [step, days] of [
    ["completion-asked", 9],
    ["completed", 0],
    ["extended", 80],
  ])
    await reviewer.call(orders.moveComplaint, { id, step, day: inDays(days), text: NAME });
  await reviewer.call(orders.askExpert, { id, expertId: expert.id, text: "是否违反？" });
  await answer(head, id, policyText());
  await reviewer.call(orders.issue, { ...asked(), documentId, findingIds, fileIds: [await markedFile()] });
  await sendReminders(product.platform, startOfDay(inDays(90)));
  return id;
}

/** Every record that the two offices have. */
async function allIds() {
  const offices = sql`(${bureau.id}, ${unit.id})`;
  const rows = await product.db.execute(sql`
    select id from documents where institution_id in ${offices}
    union select findings.id from findings join documents on documents.id = document_id where seal is not null
    union select id from files where uploader_id = ${reviewer.id}
    union select id from cases where saved_by_id = ${reviewer.id}
    union select id from work_orders where issuer_id = ${bureau.id}
    union select id from unit_returns where unit_id = ${unit.id}`);
  return rows.map(({ id }) => id);
}

/** The unit's head also has a quarterly return and a weekly report, which are drawn from what the unit has. */
async function shownToHead() {
  await head.call(api.pushes.setReminders, { autoPushReport: "100", daysAhead: 3, repeatsWeekly: false });
  await sendPeriodicReports(product.platform, startOfDay(inDays(7)));
  const [{ id }] = (await head.call(api.reports.list, {})).records;
  const linkTo = async (name) => [await head.call(api.reports.signLink, { id, export: name })];
  const inputs = { "reports.exportPdf": await linkTo("pdf"), "reports.exportCases": await linkTo("cases") };
  return endpointsShowing(MARKER, head, { ids: [...(await allIds()), id], keyword, inputs });
}

it("appears in nothing that the unit or an expert can fetch", async () => {
  await plant();
  const [year, quarter] = [Number(today.slice(0, 4)), Math.ceil(Number(today.slice(5, 7)) / 3)];
  await reviewer.call(api.returnTasks.issue, { title: "季报", dueOn: today, year, quarter, unitIds: [unit.id] });
  const records = { ids: await allIds(), keyword };
  const toIssuer = [
    "messages.list",
    "files.downloadOriginal",
    "search.documents",
    "cases.search",
    "documents.findings",
    "workOrders.get",
    "workOrders.downloadAttachment",
    "papers.annotated",
  ];
  const shownTo = (user) => endpointsShowing(MARKER, user, { ...records, among: toIssuer });
  expect((await shownTo(reviewer)).toSorted()).toEqual(toIssuer.toSorted());
  expect(await shownTo(expert)).toEqual([]);
  expect(await shownToHead()).toEqual([]);
  expect(JSON.stringify(await product.db.execute(sql`select what from audit_entries`))).not.toContain(MARKER);
}, 300_000);

it("appears in nothing that colleagues can fetch, where it is about the issuer's own office", async () => {
  unit = bureau;
  head = await product.user(bureau, HEAD);
  const id = await plant();
  expect(await get(head, id)).toMatchObject({ sides: ["unit"], complaint: null });
  expect(await shownToHead()).toEqual([]);
}, 300_000);

it("keeps the complainant's file from the unit however else it comes to be a document", async () => {
  const before = await reviewed(reviewer, LETTER, { name: "信.docx", stage: "in-force" });
  const confirm = async (documentId) => {
    const [{ id: findingId }] = await reviewer.call(api.documents.findings, { id: documentId });
    await reviewer.call(api.documents.decide, { findingId, decision: "confirmed" });
    return reviewer.call(orders.issue, { ...asked(), documentId, findingIds: [findingId] });
  };
  const earlier = await confirm(before.id);
  expect((await get(head, earlier.id)).document).not.toBeNull();

  await record({ fileIds: [await uploadFile(reviewer, "来信.docx", LETTER)] });
  const after = await reviewed(reviewer, LETTER, { name: "信.docx" });
  const versionId = await revise(reviewer, after.id, policyText());
  for (const { id } of [earlier, await confirm(after.id), await confirm(versionId)])
    expect(await get(head, id)).toMatchObject({ document: null, findings: [{ quote: LOCAL_REWARD, reason: "" }] });
  for (const id of [before.id, after.id, versionId])
    for (const user of [head, product.admin])
      await expectRefusal(user.download(api.files.downloadOriginal, { id }), "record.notFound");
  const task = await reviewer.call(api.tasks.create, { name: "抽查" });
  await expectRefusal(reviewer.call(api.tasks.drawSample, { ...task, size: 1 }), "task.nothingToSample");
});

it("leaves the unit its own measure, and lets the issuer write nothing on the revised text", async () => {
  const { id: documentId } = await reviewed(head, policyText(), { stage: "in-force" });
  const { id } = await record({ documentId });
  await reviewer.call(orders.askExpert, { id, expertId: expert.id, text: "是否违反？" });
  for (const user of [head, expert]) expect((await get(user, id)).document.id).toBe(documentId);
  expect((await reviewer.call(api.documents.record, { id: documentId })).seal).toBeNull();
  const revised = { id: await answer(head, id, policyText()) };
  expect(await reviewer.call(api.documents.record, revised)).toMatchObject({ canDecide: false });
});

it("follows its owner within the office that it is about, and never to a drafter", async () => {
  const { id: documentId } = await reviewed(reviewer, LETTER, { name: "信.docx" });
  const { id } = await record({ documentId, unitId: bureau.id });
  const [drafter, heir] = [await product.user(bureau), await product.user(bureau, HEAD)];
  await workHandedOver.publish(product.platform, {
    fromUserId: reviewer.id,
    toUserId: drafter.id,
    institutionId: bureau.id,
  });
  expect(await get(heir, id)).toMatchObject({ complaint: { complainant: NAME }, document: { id: documentId } });
  expect(await get(drafter, id)).toMatchObject({ complaint: null, document: null });
});

it("previews exactly what the unit or the expert then gets, and sends nothing meanwhile", async () => {
  // A preview is rolled back, so its ids and moments are not those of the real step.
  const comparable = (order) =>
    JSON.stringify(order, (key, value) => (["id", "at", "createdAt"].includes(key) ? 0 : value));
  const readers = () =>
    Promise.all([head, expert].flatMap((user) => [orders.list, api.messages.list].map((list) => user.call(list, {}))));
  let id;
  async function take(step, input, reader = head) {
    const before = await readers();
    const { order } = await reviewer.call(orders.preview, { ...input, id, step });
    expect(await readers()).toEqual(before);
    id = (await reviewer.call(orders[step], { ...input, id }))?.id ?? id;
    expect(comparable(order)).toBe(comparable(await get(reader, id)));
  }
  const { documentId, findingIds } = await annotatedLetter();
  await take("issueOnComplaint", { ...told(), documentId, fileIds: [await markedFile()] });
  await take("addNote", { text: "请补充", isInternal: false, fileIds: [await markedFile()] });
  await take("askExpert", { expertId: expert.id, text: "是否违反？" }, expert);
  await answer(head, id, policyText());
  await take("sendBack", { ...seen, text: "请再说明", dueOn: inDays(5) });
  await take("close", { ...seen, outcome: 2, text: "属实" });
  await take("issue", { ...asked(), documentId, findingIds });
  await expectRefusal(expert.call(orders.preview, { ...told(), step: "issueOnComplaint" }), "access.denied");
});

it("refuses no ordinary sentence for resembling the complainant's name", async () => {
  const { id } = await record({ complainant: "匿名", request: "现收到匿名反映，请说明情况。" });
  expect((await get(head, id)).request).toContain("匿名");
});

it("keeps a complaint that is sent twice once, tells no unit of it, and limits the guessing of codes", async () => {
  const calls = api.complaints;
  const typed = { subject: NAME, wording: NAME, receivedOn: today, ticket: crypto.randomUUID() };
  const { id, code } = await reviewer.call(calls.record, { ...typed, fileIds: [await markedFile()] });
  expect(await reviewer.call(calls.record, typed)).toEqual({ id, code });
  const [file] = (await reviewer.call(calls.get, { id })).files;
  await expectRefusal(head.download(calls.download, { id: file.id }), "record.notFound");
  expect((await head.call(calls.list, {})).total).toBe(0);

  await reviewer.call(calls.transfer, { id, text: "已移送省局" });
  expect(await head.call(calls.follow, { code })).toMatchObject({ state: "transferred" });
  await expectRefusal(head.call(calls.supply, { code, text: "补充" }), "complaint.wrongState");
  await expectRefusal(record({ complaintId: id }), "complaint.wrongState");

  // Twice the limit, in case the hour turns meanwhile.
  const refusals = new Set();
  for (let guess = 0; guess < 61; guess++)
    await head.call(calls.follow, { code: `WRONG${guess}` }).catch(({ key }) => refusals.add(key));
  expect([...refusals]).toEqual(["complaint.codeUnknown", "complaint.tooMany"]);
});
