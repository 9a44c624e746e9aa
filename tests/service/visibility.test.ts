import { beforeAll, expect, it } from "vitest";
import { grantDocument, revokeGrants } from "#api/review/documents/index.ts";
import { api } from "#contract/index.ts";
import { uploadFile } from "#server/direct-client.ts";
import { LAWFUL, policyText, reviewed } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();
let city;
let county;
let owner;
let draft;
let inForce;

beforeAll(async () => {
  city = await product.institution();
  county = await product.institution({ parentId: city.id, level: 3 });
  owner = await product.user(county);
  draft = await reviewed(owner, policyText("不外传的草案"));
  inForce = await reviewed(owner, policyText("现行的措施"), { stage: "in-force" });
});

const seenBy = async (user) => (await user.call(api.files.listVisible, {})).records.map(({ id }) => id);
const letterOf = async (user, { id: documentId }) => {
  const { text, basis } = await user.call(api.letters.get, { documentId });
  return { ...text, basis, documentId, version: 0, editorId: crypto.randomUUID() };
};

it("lets no other institution reach a document, its letter or its file", async () => {
  const outsider = await product.user(await product.institution(), {
    roles: ["reviewer", "administrator"],
    filePermission: 2,
  });
  for (const document of [draft, inForce]) {
    const { id } = document;
    const calls = [
      [api.documents.record, { id }],
      [api.documents.text, { id }],
      [api.documents.findings, { id }],
      [api.documents.correct, { id, title: "改", stage: "draft" }],
      [api.documents.decide, { findingId: document.findings[0].id, decision: "confirmed" }],
      [api.documents.addFinding, { id, quote: LAWFUL, standard: "measures-12-1", risk: "low", reason: "理由" }],
      [api.files.analyseAgain, { id }],
      [api.files.remove, { id }],
      [api.letters.get, { documentId: id }],
      [api.letters.save, await letterOf(owner, document)],
      [api.letters.rebuild, { documentId: id }],
    ];
    for (const [endpoint, input] of calls) await expectRefusal(outsider.call(endpoint, input), "record.notFound");
    await expectRefusal(outsider.download(api.files.downloadOriginal, { id }), "record.notFound");
    await expectRefusal(outsider.download(api.letters.download, { documentId: id }), "record.notFound");
    for await (const progress of outsider.stream(api.files.watchProgress, { ids: [id] })) expect(progress).toEqual([]);
  }
  expect(await seenBy(outsider)).toEqual([]);

  const fileIds = [await uploadFile(owner, "未用.txt", LAWFUL)];
  await expectRefusal(outsider.call(api.files.saveAsDocuments, { fileIds, noStateSecrets: true }), "record.notFound");
});

it("shows colleagues the institution's files only with file permission 2", async () => {
  expect(await seenBy(await product.user(county, { roles: ["reviewer"], filePermission: 1 }))).toEqual([]);
  const colleague = await product.user(county, { filePermission: 2 });
  expect(await seenBy(colleague)).toEqual([inForce.id, draft.id]);
  expect((await colleague.call(api.files.listOwn, {})).total).toBe(0);
});

it("shows reviewers above what is in force and never a draft, and lets them change neither", async () => {
  const reviewer = await product.user(city, { roles: ["reviewer"], filePermission: 2 });
  expect(await seenBy(reviewer)).toEqual([inForce.id]);
  expect(await seenBy(product.admin)).toEqual([inForce.id]);
  expect(await seenBy(await product.user(city, { roles: ["drafter"], filePermission: 2 }))).toEqual([]);
  await expectRefusal(reviewer.call(api.files.remove, { id: inForce.id }), "access.denied");
  await expectRefusal(
    reviewer.call(api.documents.decide, { findingId: inForce.findings[0].id, decision: "confirmed" }),
    "access.denied",
  );

  await owner.call(api.letters.save, { ...(await letterOf(owner, inForce)), body: "本单位自己的意见" });
  expect((await letterOf(reviewer, inForce)).body).not.toContain("本单位自己的意见");
});

it("opens a draft through a grant, and closes it when that is taken back", async () => {
  const elsewhere = await product.institution();
  const [expert, reviewer] = [
    await product.user(elsewhere, { roles: ["expert"] }),
    await product.user(elsewhere, { roles: ["reviewer"] }),
  ];
  const cause = { reason: "submission", causeId: crypto.randomUUID() };
  const verdict = { findingId: draft.findings[0].id, decision: "confirmed" };

  await grantDocument(product.db, { ...cause, documentId: draft.id, institutionId: elsewhere.id, mayDecide: true });
  expect([await seenBy(reviewer), await seenBy(expert)]).toEqual([[draft.id], []]);
  await reviewer.call(api.documents.decide, verdict);

  await grantDocument(product.db, { ...cause, documentId: draft.id, userId: expert.id });
  expect(await seenBy(expert)).toEqual([draft.id]);
  await expectRefusal(expert.call(api.documents.decide, verdict), "access.denied");

  await revokeGrants(product.db, cause);
  expect([await seenBy(reviewer), await seenBy(expert)]).toEqual([[], []]);
});
