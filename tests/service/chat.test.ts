import { existsSync } from "node:fs";
import { Readable } from "node:stream";
import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { files } from "#schema/common/files.ts";
import { users } from "#schema/identity/accounts.ts";
import { rateCounters } from "#schema/identity/rate-limits.ts";
import { chatTurns } from "#schema/knowledge/chat.ts";
import { askInPublic, keysOf, lastOf, placesOf, quotaOf, said, visitorAt } from "../support/chat.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { imported, standInMeasures } from "../support/library.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const NOTHING_FOUND = ["chat.nothingFound", "chat.notJudged"];
const titlesOf = ({ answer }) => answer.sources.map(({ title }) => title);
const attach = (user, fileName, content) =>
  user.upload(api.chat.upload, { fileName }, Readable.from([Buffer.from(content)]));

describe("with no model", () => {
  const product = useProduct({ env: { PORTAL_CHAT_HOURLY_LIMIT: "4" } });
  const newUser = async (fields = {}) => product.user(await product.institution(), fields);

  it("reviews a text, answers follow-ups about it with links that open, and takes no quota", async () => {
    const user = await newUser();
    const first = await said(user, policyText());
    expect(first).toMatchObject({ state: "done", model: null, note: { key: "chat.noModel" } });
    expect(placesOf(first)).toEqual(["第一条", "第三条"]);

    const why = await said(user, "第三条为什么有问题", { id: first.id, noStateSecrets: false });
    expect(why.answer.points).toMatchObject([{ number: 2, quote: NAMED_SUPPLIER }]);
    const [standard, example] = ["standard", "case"].map((type) =>
      why.answer.sources.find((each) => each.type === type),
    );
    const query = ({ link }) => Object.fromEntries(new URL(link, product.url).searchParams);
    expect((await user.call(api.search.standards, query(standard))).total).toBe(1);
    expect(await user.call(api.cases.get, query(example))).toMatchObject({ title: example.title, isFictional: true });
    expect(placesOf(await said(user, "怎么改", { id: first.id }))).toEqual(["第三条"]);
    expect((await said(user, "第二条呢", { id: first.id })).answer.passage).toBe(LAWFUL);

    expect(await user.call(api.chat.get, { id: first.id })).toMatchObject({
      title: "测试市产业发展若干措施",
      turnCount: 4,
    });
    expect(await quotaOf(user)).toBe(3);
  });

  it("checks the words that a follow-up proposes for a clause that no rule questions", async () => {
    const user = await newUser();
    const { id } = await said(user, policyText());
    const proposal = await said(user, `第二条改成：${LOCAL_REWARD}可以吗？`, { id });
    expect(keysOf(proposal).slice(0, 2)).toEqual(["chat.proposalMarked", "chat.stillAbout"]);
    expect(proposal.answer.points).toMatchObject([{ number: 0, risk: "high" }]);
  });

  it("never clears a short message, and keeps the text under discussion until it is told otherwise", async () => {
    const user = await newUser();
    const asked = await said(user, "招标文件要求投标人具有本省业绩是否构成排斥外地企业。");
    expect(asked).toMatchObject({ text: null, answer: { points: [{ number: 0 }] } });
    expect((await said(user, "怎么改", { id: asked.id })).answer.points).toEqual(asked.answer.points);
    expect(keysOf(await said(user, LAWFUL))).toContain("chat.notJudged");

    const { id } = await said(user, policyText());
    expect(placesOf(await said(user, "领导说奖励必须保留，给个替代方案。", { id }))).toEqual(["第一条"]);
    const complaint = await said(user, "向谁投诉", { id });
    expect([titlesOf(complaint)[0], keysOf(complaint).at(-1)]).toEqual([
      expect.stringContaining("出台以后"),
      "chat.stillAbout",
    ]);
    expect(placesOf(await said(user, "第三条呢", { id }))).toEqual(["第三条"]);
    expect(keysOf(await said(user, LAWFUL, { id, asText: true }))).toEqual(["chat.textUnmarked"]);
    expect(keysOf(await said(user, "这样就没问题了吗", { id }))).toEqual(["chat.textUnmarked"]);
    expect(keysOf(await said(user, Array(20).fill(LAWFUL).join("\n"), { id }))).toEqual(["chat.foundNone"]);
  });

  it("answers a plain question from the course and the standards, with a link only for those who can open it", async () => {
    const user = await newUser();
    const [lesson] = (await said(user, "例外规定有哪些")).answer.sources;
    expect(lesson).toMatchObject({ type: "lesson", text: expect.stringContaining("第十二条") });
    const id = new URL(lesson.link, product.url).searchParams.get("lesson");
    expect(await user.call(api.learning.lesson, { id })).toMatchObject({ title: lesson.title });
    const inPublic = await askInPublic(visitorAt(product, "192.0.2.2"), "例外规定有哪些");
    expect(inPublic.answer.sources[0]).toEqual({ ...lesson, link: null });
    for (const question of ["可以要求企业在本地注册吗", "可以要求殡葬企业在本地注册吗"])
      expect(titlesOf(await said(user, question)).join()).toContain("第十四条");
  });

  it.each([
    ["gap.notChinese", "Article 1\nOnly firms that are registered in this city may bid."],
    ["gap.lostCharacters", `${LAWFUL}\uFFFD`],
  ])("does not call a visitor's text clean with %s", async (key, text) => {
    const turn = await askInPublic(visitorAt(product, "192.0.2.3"), text);
    expect([keysOf(turn), turn.answer.gaps]).toMatchObject([expect.arrayContaining(["chat.notJudged"]), [{ key }]]);
  });

  it("gives every point of a long text, a page at a time", async () => {
    const user = await newUser();
    const first = await said(user, Array.from({ length: 23 }, (_, at) => `第${at + 1}条 ${LOCAL_REWARD}`).join("\n"));
    expect(first.answer.remarks).toMatchObject([{ params: { count: 23 } }, { key: "chat.someShown" }]);
    expect(placesOf(await said(user, "继续", { id: first.id }))).toEqual(["第21条", "第22条", "第23条"]);
    expect(keysOf(await said(user, "继续", { id: first.id }))).toEqual(["chat.noMore"]);
  });

  it("runs the efficiency checklist on a file, and still shows the engine's findings", async () => {
    const user = await newUser();
    const file = await attach(
      user,
      "办法.docx",
      makeDocx([`第一条 ${NAMED_SUPPLIER}`, "第二条 各乡镇每日报送工作进展。"]),
    );
    const turn = await said(user, "", { kind: "efficiency", ...file });
    expect(turn.answer.points).toMatchObject([
      { location: "第二条", item: "reporting" },
      { location: "第一条", risk: "high" },
    ]);
    expect((await user.call(api.chat.list, { kind: "review" })).total).toBe(0);
    expect(titlesOf(await said(user, "办理时限应该怎么写？", { kind: "efficiency" }))[0]).toContain("办理时限缺失");
  });

  it("never calls a partly read file clean, nor answers for an older text when a file cannot be read", async () => {
    const user = await newUser();
    const partial = await said(user, "", await attach(user, "缺字.docx", makeDocx([`${LAWFUL}\uFFFD`])));
    expect([keysOf(partial), partial.answer.gaps.length]).toEqual([["chat.partlyRead"], 1]);
    expect(keysOf(await said(user, "有问题吗", { id: partial.id }))).toEqual(["chat.partlyRead"]);

    const { id } = await said(user, policyText());
    const failed = await said(user, "有问题吗", { id, ...(await attach(user, "坏.pdf", "%PDF-1.7 broken")) });
    expect(failed).toMatchObject({
      state: "failed",
      question: "有问题吗",
      answer: null,
      note: { key: expect.stringMatching(/^file/) },
    });
    expect(keysOf(await said(user, "怎么改", { id }))).toEqual(NOTHING_FOUND);
    await expectRefusal(user.call(api.chat.saveAsReview, { id, number: 2 }), "chat.nothingToSave");
  });

  it("answers from the library, shows each reader only their part of it, and says when it has nothing", async () => {
    const [user, outsider] = [await newUser(), await newUser()];
    await imported(product.admin, standInMeasures().join("\n"));
    await imported(product.admin, "测试市内部工作规则\n第一条 为了测试，制定本规则。\n第二条 联络员负责汇总台账。");
    const { id: documentId, findings } = await reviewed(user);
    await user.call(api.documents.decide, { findingId: findings[0].id, decision: "confirmed" });
    await user.call(api.cases.save, { findingId: findings[0].id, title: "孔雀计划落户奖励" });
    const visitor = visitorAt(product, "192.0.2.1");

    const own = await said(user, "孔雀计划");
    expect(titlesOf(own)).toEqual(["孔雀计划落户奖励"]);
    expect(keysOf(await said(outsider, "孔雀计划"))).toEqual(NOTHING_FOUND);
    expect(keysOf(await askInPublic(visitor, "孔雀计划"))).toEqual(NOTHING_FOUND);
    expect(titlesOf(await said(outsider, "联络员汇总台账"))).toEqual(["《测试市内部工作规则》第二条"]);
    expect(titlesOf(await askInPublic(visitor, "联络员汇总台账"))).toEqual([]);
    const cited = await askInPublic(visitor, "实施办法第19条规定了什么？");
    expect(titlesOf(cited)).toContain("《公平竞争审查条例实施办法》第十九条");
    expect(cited.answer.sources.filter(({ link }) => link)).toEqual([]);

    await user.call(api.files.remove, { id: documentId });
    expect(titlesOf((await user.call(api.chat.get, { id: own.id })).turns[0])).toEqual([]);
  });

  it("needs the confirmation to begin and to bring a text, and makes one turn of a post sent twice", async () => {
    const user = await newUser();
    await expectRefusal(said(user, "财政奖补", { noStateSecrets: false }), "upload.secretsUnconfirmed");
    await expectRefusal(said(user, " "), "chat.messageMissing");
    const [{ id }, again] = await Promise.all([1, 2].map(() => said(user, "财政奖补", { repeatKey: "once" })));
    expect(again).toMatchObject({ id, number: 1 });
    await expectRefusal(
      said(user, LOCAL_REWARD, { id, asText: true, noStateSecrets: false }),
      "upload.secretsUnconfirmed",
    );
  });

  it("keeps a conversation from everyone but its owner, and from an owner who has moved or lost the screen", async () => {
    const institution = await product.institution();
    const [owner, chief] = [
      await product.user(institution),
      await product.user(institution, { roles: ["administrator"], filePermission: 2 }),
    ];
    const { id } = await said(owner, policyText());
    const { get, rename, remove, stop, retry, saveAsReview, watch } = api.chat;
    for (const endpoint of [get, rename, remove, stop, retry, saveAsReview])
      await expectRefusal(chief.call(endpoint, { id, number: 1, title: "改" }), "record.notFound");
    await expectRefusal(lastOf(chief.stream(watch, { id, number: 1 })), "record.notFound");
    await expectRefusal(said(chief, "怎么改", { id }), "record.notFound");
    await expectRefusal(said(chief, "", await attach(owner, "a.txt", LAWFUL)), "record.notFound");

    const change = (fields) => product.db.update(users).set(fields).where(eq(users.id, owner.id));
    await change({ hiddenMenus: ["/chat"] });
    await expectRefusal(owner.call(get, { id }), "access.denied");
    await change({ hiddenMenus: [], institutionId: (await product.institution()).id });
    await expectRefusal(owner.call(get, { id }), "record.notFound");
  });

  it("saves a review once, which outlives the conversation; the rest of that is erased", async () => {
    const user = await newUser();
    const { id } = await said(user, policyText("待保存的措施"));
    await said(user, `${LAWFUL}只在对话里。`, { id, asText: true });
    const [saved, again] = await Promise.all([1, 2].map(() => user.call(api.chat.saveAsReview, { id, number: 1 })));
    expect(again).toEqual(saved);
    await user.call(api.chat.rename, { id, title: "新名称" });
    expect((await user.call(api.chat.list, { kind: "review" })).records).toMatchObject([{ title: "新名称" }]);

    const hashes = new Set(
      (await product.db.select().from(files).where(eq(files.uploaderId, user.id)).orderBy(files.createdAt)).map(
        ({ hash }) => hash,
      ),
    );
    await user.call(api.chat.remove, { id });
    expect([...hashes].map((hash) => existsSync(product.platform.files.pathOf(hash)))).toEqual([true, false]);
    for await (const _ of user.stream(api.files.watchProgress, { ids: [saved.documentId] }));
    expect(await user.call(api.documents.record, { id: saved.documentId })).toMatchObject({
      title: "待保存的措施",
      stage: "draft",
      risk: "high",
      counts: { suspected: 2 },
    });
  });

  it("holds a visitor's address to its limit, and keeps nothing but the count", async () => {
    const stored = async () => [await product.db.$count(chatTurns), await product.db.$count(files)];
    const before = await stored();
    const asked = Array.from({ length: 6 }, () => askInPublic(visitorAt(product, "192.0.2.7"), LOCAL_REWARD));
    const outcomes = await Promise.all(
      asked.map((turn) =>
        turn.then(
          (each) => keysOf(each)[0],
          ({ key }) => key,
        ),
      ),
    );
    expect(outcomes.flat().sort()).toEqual([...Array(4).fill("chat.inQuestion"), "chat.tooOften", "chat.tooOften"]);
    expect((await askInPublic(visitorAt(product, "192.0.2.8"), LAWFUL)).note.key).toBe("chat.noPublicModel");
    await expectRefusal(askInPublic(visitorAt(product, "192.0.2.8"), "字".repeat(2001)), "form.tooLong");
    expect(await stored()).toEqual(before);
    expect(JSON.stringify(await product.db.select().from(rateCounters))).not.toContain("192.0.2");
  });
});
