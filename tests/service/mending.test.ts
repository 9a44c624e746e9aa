import { Document, Packer, Paragraph, TextRun } from "docx";
import { eq } from "drizzle-orm";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import { applyEdits, merged } from "#api/review/mending/mended-text.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import { documentParts, documents, findings } from "#schema/review/documents.ts";
import { bytesOf, LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, reviewed, rewardsText } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { reviewOffices, submit, textOf } from "../support/reviewing.ts";

const product = useProduct();
const { mending } = api;

describe("edits in a text", () => {
  const mend = (lines: string[], original: string, wording: string) =>
    applyEdits(
      lines.map((text) => ({ text })),
      [{ start: lines.join("\n").indexOf(original), original, wording }],
    ).blocks.map(({ text }) => text);

  it("takes away a number that is left alone, unless its article goes on", () => {
    expect(mend(["(1)甲。", "(2)乙。"], "甲。", "")).toEqual(["(2)乙。"]);
    expect(mend(["第一条 甲。", "第二条 乙。"], "甲。", "")).toEqual(["第二条 乙。"]);
    expect(mend(["第一条 甲。", "乙。"], "甲。", "")).toEqual(["第一条 ", "乙。"]);
  });

  it("leaves the rest of a broken clause in its own paragraphs", () => {
    expect(mend(["甲乙", "丙丁。"], "甲乙\n丙丁。", "甲乙丙戊己。")).toEqual(["甲乙", "丙戊己。"]);
  });

  it("joins two rewordings only if they touch different words", () => {
    expect(merged("甲，乙，丙。", "子，乙，丙。", "甲，乙，丑。")).toBe("子，乙，丑。");
    expect(merged("甲，乙，丙。", "子丙。", "甲，丑，丙。")).toBeNull();
  });
});

describe("mending a draft", () => {
  let offices, drafter, reviewer;
  beforeAll(async () => {
    offices = await reviewOffices(product);
    ({ drafter, reviewer } = offices);
  });
  const pageOf = (id) => drafter.call(mending.page, { id });
  const cardsOf = async (id) => (await pageOf(id)).problems.flatMap((problem) => problem.findings);
  const on = (id, each) => ({ id, target: each.key ?? each.id, version: each.version });
  const card = async (id, words) =>
    on(
      id,
      (await cardsOf(id)).find(({ original }) => original.includes(words)),
    );
  async function finish(id, from?) {
    const { documentId } = await drafter.call(mending.finish, { id, from, version: (await pageOf(id)).version });
    for await (const _ of drafter.stream(api.files.watchProgress, { ids: [documentId] }));
    return documentId;
  }
  const fileOf = (id) => drafter.download(api.files.downloadOriginal, { id });
  const wordFile = (...paragraphs) =>
    Packer.toBuffer(
      new Document({
        sections: [
          { children: paragraphs.map((runs) => new Paragraph({ children: runs.map((run) => new TextRun(run)) })) },
        ],
      }),
    );

  it("makes the next version, keeps the reasons, and sends the table with the resubmission", async () => {
    const { id } = await reviewed(drafter, rewardsText(3));
    const sent = await submit(drafter, id, offices.regulator);
    await reviewer.call(api.submissions.sendBack, { id: sent.id, answer: "请修改" });
    await expectRefusal(reviewer.call(mending.page, { id }), "access.denied");
    await expectRefusal(finish(id), "mending.unanswered");

    const first = await card(id, "奖励1万");
    await expectRefusal(
      drafter.call(mending.edit, { ...first, wording: LOCAL_REWARD.replace("100", " 1") }),
      "mending.unchanged",
    );
    await drafter.call(mending.edit, { ...first, wording: LOCAL_REWARD });
    expect((await cardsOf(id)).find((each) => each.id === first.target).flags).toHaveLength(1);
    await expectRefusal(drafter.call(mending.edit, { ...first, wording: LAWFUL }), "mending.changed");
    await drafter.call(mending.edit, { ...(await card(id, "奖励1万")), wording: LAWFUL });
    expect((await cardsOf(id)).find((each) => each.id === first.target).flags).toEqual([]);
    await drafter.call(
      mending.accept,
      on(
        id,
        (await pageOf(id)).problems.find(({ counts }) => counts.adopted),
      ),
    );
    await drafter.call(mending.keep, { ...(await card(id, "清运")), reason: "已经公开招标" });

    const second = await finish(id);
    expect((await textOf(fileOf(second))).split("\n")).toEqual([
      "测试市若干措施",
      `第1条 ${LAWFUL}`,
      `第4条 ${NAMED_SUPPLIER}`,
    ]);
    expect(await cardsOf(second)).toMatchObject([{ answer: "kept", keptBecause: "已经公开招标" }]);
    await expectRefusal(drafter.call(mending.undo, await card(id, "清运")), "mending.finished");

    await drafter.call(api.submissions.submit, { documentId: second });
    const [{ attachments }] = (await reviewer.call(api.submissions.ofDocument, { documentId: second })).cases;
    expect(attachments).toMatchObject([{ kind: "adoption" }]);
    const table = await textOf(reviewer.download(api.submissions.downloadAttachment, attachments[0]));
    for (const words of ["意见共4条，采纳3条，未采纳1条", `修改为：${LAWFUL}`, "已删除", "已经公开招标"])
      expect(table).toContain(words);
  });

  it("writes two findings' edits to one sentence into the Word file, with its formatting", async () => {
    const file = await wordFile(
      ["测试市若干措施"],
      ["第一条 ", { text: "全市建筑垃圾", bold: true }, NAMED_SUPPLIER.slice(6)],
      [`第二条 ${LOCAL_REWARD}`],
      [`第三条 ${LAWFUL}`],
    );
    const { id, findings: raised } = await reviewed(drafter, file, { name: "措施.docx" });
    const supplier = raised.find(({ quote }) => quote.includes("清运"));
    const { findingId } = await drafter.call(api.documents.addFinding, {
      id,
      quote: "全市建筑垃圾清运业务",
      standard: raised.find((each) => each !== supplier).standard.id,
      risk: "low",
      reason: "范围过宽",
    });
    const rewrite = "全市建筑垃圾清运业务，通过公开招标确定承担单位。";
    await product.db.update(findings).set({ rewrite }).where(eq(findings.id, supplier.id));
    const byId = async (wanted) =>
      on(
        id,
        (await cardsOf(id)).find((each) => each.id === wanted),
      );
    await drafter.call(mending.edit, { ...(await byId(findingId)), wording: NAMED_SUPPLIER.replace("清运", "收运") });
    await drafter.call(mending.accept, await byId(supplier.id));
    await drafter.call(mending.accept, await card(id, "落户"));

    const second = await finish(id);
    const xml = strFromU8(unzipSync(await bytesOf(fileOf(second)))["word/document.xml"]);
    expect(xml).toMatch(/<w:b\/>(?:<w:bCs\/>)?<\/w:rPr><w:t[^>]*>全市建筑垃圾</);
    expect(xml.match(/<w:p>/g)).toHaveLength(3);
    expect(await textOf(fileOf(second))).toBe(
      `测试市若干措施\n第一条 ${rewrite.replace("清运", "收运")}\n第三条 ${LAWFUL}`,
    );
  });

  it("makes no version that lacks an edit, or a part that was not read", async () => {
    const { id } = await reviewed(drafter, await wordFile(["测试市若干措施"], [`第一条 ${LOCAL_REWARD}`]), {
      name: "措施.docx",
    });
    // The clause is now in an embedded file, which cannot be written to.
    const blocks = [{ text: "测试市若干措施" }, { text: `第一条 ${LOCAL_REWARD}`, annex: "附件.docx" }];
    await product.db.update(documentParts).set({ blocks }).where(eq(documentParts.documentId, id));
    await drafter.call(mending.accept, await card(id, "落户"));
    await expectRefusal(finish(id), "mending.unplaced");
    await product.db
      .update(documents)
      .set({ status: "partial", problems: [notice("gap.notChinese")] })
      .where(eq(documents.id, id));
    await expectRefusal(finish(id, "text"), "mending.unread");
    expect(await drafter.call(api.documents.versions, { id })).toHaveLength(1);
    await drafter.call(mending.undo, await card(id, "落户"));
    expect(await pageOf(id)).toMatchObject({ edits: 0, counts: { open: 1 } });
  });
});
