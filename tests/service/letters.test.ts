import { beforeAll, expect, it } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { readDocument } from "#formats/read/index.ts";
import { bytesOf, LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, reviewed } from "../support/documents.ts";
import { makePdfFromPages } from "../support/files/pdf.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { decide, saveLetter, textOf } from "../support/reviewing.ts";

const product = useProduct();
let office;
let user;
beforeAll(async () => {
  office = await product.institution({ name: "测试市市场监管局" });
  user = await product.user(office, { displayName: "甲" });
});

const COMPLIES = "未发现该文件含有违反";
const letterFor = ({ id }) => user.call(api.letters.get, { documentId: id });
const confirm = ({ id }) => user.call(api.documents.decide, { findingId: id, decision: "confirmed" });
const editOf = async (document) => {
  const { text, basis, version } = await letterFor(document);
  return { ...text, basis, version, documentId: document.id, editorId: crypto.randomUUID() };
};

it("is made from the confirmed findings alone, and says how many are still open", async () => {
  const document = await reviewed(user);
  expect((await letterFor(document)).text.body).toContain("本次审查暂不作结论");
  await confirm(document.findings[0]);
  const { text, annex } = await letterFor(document);
  for (const words of ["第一条不符合", "第十九条", "另有1处疑似问题尚待核实"]) expect(text.body).toContain(words);
  expect(annex.flatMap((row) => row[2] ?? [])).toEqual([LOCAL_REWARD]);
  expect(text.issuer).toBe("测试市市场监管局");
});

it("opens with the conclusion, states a problem once, and takes the institution's standing wording", async () => {
  const bureau = await product.institution();
  const head = await product.user(bureau, { roles: ["administrator"] });
  const wording = { letterhead: "联席会议办公室", closing: "特此函告。", contact: "甲 12345", copyTo: "司法局" };
  await head.call(api.signOff.saveSettings, { ...wording, version: 0, hasPath: false });
  const text = [
    "关于印发《扶持办法》的通知",
    `第九条 ${LOCAL_REWARD}`,
    `第九条之一 ${LOCAL_REWARD.replace("100", "50")}`,
  ];
  const { id, findings } = await reviewed(head, text.join("\n"));
  for (const finding of findings) await decide(head, finding, "confirmed");
  const draft = await saveLetter(head, id, { conclusion: "revise", replyBy: "2020-01-01" });
  await expectRefusal(head.call(api.letters.issue, draft), "letter.replyPassed");
  const issued = await head.call(
    api.letters.issue,
    await saveLetter(head, id, { conclusion: "revise", replyBy: "2099-01-05" }),
  );
  await head.call(api.signOff.saveSettings, { version: 1, hasPath: false });

  const letter = (await textOf(head.download(api.letters.downloadIssued, { ...issued, format: "pdf" }))).replace(
    /\s/g,
    "",
  );
  expect(letter).toMatch(
    /联席会议办公室.*《关于印发〈扶持办法〉的通知》.*审查结论：.*一、.*第九条之一.*特此函告。请于2099年1月5日前.*联系人：甲12345.*问题条款一览表.*抄送：司法局。/,
  );
  expect(letter.match(/不符合《/g)).toHaveLength(1);
});

it("finds no breach only in a document that was read whole", async () => {
  expect((await letterFor(await reviewed(user, LAWFUL))).text.body).toContain(COMPLIES);

  const partial = await reviewed(
    user,
    makePdfFromPages([
      { texts: [{ text: LAWFUL, x: 20, y: 100 }] },
      { texts: [{ text: LOCAL_REWARD, x: 20, y: 100 }], corrupt: true },
    ]),
    { name: "半.pdf" },
  );
  expect(partial).toMatchObject({ status: "partial", risk: null });
  const { body } = (await letterFor(partial)).text;
  expect(body).toContain("部分内容未能读取");
  expect(body).not.toContain(COMPLIES);

  await expectRefusal(letterFor(await reviewed(user, new Uint8Array(2000), { name: "坏.docx" })), "letter.unreviewed");
});

it("keeps a draft as it was edited, and says when the review has moved on", async () => {
  const document = await reviewed(user);
  await user.call(api.letters.save, { ...(await editOf(document)), body: "改写的正文", number: "一号" });
  expect(await letterFor(document)).toMatchObject({ text: { body: "改写的正文" }, isStale: false });
  await confirm(document.findings[1]);
  expect(await letterFor(document)).toMatchObject({ text: { body: "改写的正文" }, isStale: true });
  expect(await user.call(api.letters.rebuild, { documentId: document.id })).toMatchObject({
    text: { body: expect.stringContaining("第三条不符合"), number: "一号" },
    annex: [expect.anything(), expect.arrayContaining([NAMED_SUPPLIER])],
    isStale: false,
  });
});

it("tells the second of two editors, and lets one editor save again and again", async () => {
  const document = await reviewed(user);
  const colleague = await product.user(office, { filePermission: 2 });
  const [mine, theirs] = [await editOf(document), await editOf(document)];
  await user.call(api.letters.save, { ...mine, body: "第一稿" });
  await user.call(api.letters.save, { ...mine, body: "第二稿" });
  await expectRefusal(colleague.call(api.letters.save, { ...theirs, body: "同事的稿" }), "letter.changed");
  await colleague.call(api.letters.save, { ...theirs, body: "同事的稿", overwrite: true });
  expect((await letterFor(document)).text.body).toBe("同事的稿");
});

it("writes markup and control characters into the .docx as no more than text", async () => {
  const document = await reviewed(user);
  await user.call(api.letters.save, {
    ...(await editOf(document)),
    title: "a/b",
    body: "</w:t><w:br/> & \u0000\u001b正文",
  });
  const download = user.download(api.letters.download, { documentId: document.id });
  expect((await download).name).toBe("（草稿）a_b.docx");
  expect(plainText((await readDocument(await bytesOf(download))).blocks)).toContain("</w:t><w:br/> & 正文");
});
