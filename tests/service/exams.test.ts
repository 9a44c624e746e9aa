import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { learningArea } from "#api/knowledge/learning/index.ts";
import { api } from "#contract/index.ts";
import { examQuestions } from "#schema/knowledge/learning.ts";
import { uploadFile } from "#server/direct-client.ts";
import { formClient } from "../support/form-client.ts";
import { endIn, learningOffice, publishedExam, QUESTIONS, rightAnswers, sit } from "../support/learning.ts";
import { expectRefusal, PASSWORD, useProduct } from "../support/product.ts";

const product = useProduct({ withPortal: true });
const { learning, teaching } = api;

describe("an exam", () => {
  it("gives nothing for half a multiple choice, rounds down, and counts the best attempt", async () => {
    const { expert, learner } = await learningOffice(product);
    const exam = await publishedExam(expert, { passMark: 67 });
    const first = await sit(learner, exam, [...rightAnswers(5), { number: 2, chosen: [0] }]);
    const { result, review } = await learner.call(learning.attempt, first);
    expect(result).toMatchObject({ correct: 4, score: 66, hasPassed: false, ranOut: false });
    expect(review[1]).toMatchObject({ chosen: [0], key: [0, 2], isCorrect: false, explanation: "SECRET 2" });
    expect((await learner.call(learning.exam, exam)).state).toBe("failed");
    await sit(learner, exam, [...rightAnswers(), { number: 2, chosen: [2, 0, 2] }]);
    expect(await learner.call(learning.exam, exam)).toMatchObject({ state: "done", bestScore: 100, attempts: 2 });
    await expectRefusal(expert.call(teaching.remove, exam), "exam.hasAttempts");
  });

  it("holds the number of attempts under concurrent starts", async () => {
    const { expert, learner } = await learningOffice(product);
    const exam = await publishedExam(expert);
    const startTen = () => Promise.allSettled(Array.from({ length: 10 }, () => learner.call(learning.start, exam)));
    for (const _ of [1, 2]) {
      const ids = [...new Set((await startTen()).map(({ value }) => value.id))];
      expect(ids).toHaveLength(1);
      await learner.call(learning.handIn, { id: ids[0] });
    }
    expect((await startTen()).map(({ reason }) => reason?.key)).toEqual(Array(10).fill("exam.noAttemptsLeft"));
  });

  it("marks an attempt that ran out from what was saved, and takes nothing after", async () => {
    const { admin, learner } = await learningOffice(product);
    const exam = await publishedExam(admin);
    const attempt = await learner.call(learning.start, exam);
    await endIn(product.db, attempt, -1);
    const save = (answers) => learner.call(learning.saveAnswers, { ...attempt, answers });
    expect((await save(rightAnswers(4))).isSaved).toBe(true);
    await endIn(product.db, attempt, -11);
    expect((await save(rightAnswers())).isSaved).toBe(false);
    expect((await admin.call(teaching.roster, { ...exam, show: "done" })).records).toMatchObject([{ bestScore: 66 }]);
    expect((await learner.call(learning.attempt, attempt)).result).toMatchObject({ correct: 4, ranOut: true });
  });

  it("keeps the later answer when an earlier one arrives after it, and refuses one that does not fit", async () => {
    const { expert, learner } = await learningOffice(product);
    const attempt = await learner.call(learning.start, await publishedExam(expert));
    const save = (chosen, msAgo = 0, user = learner) =>
      user.call(learning.saveAnswers, {
        ...attempt,
        answers: [{ number: 1, chosen }],
        chosenAt: new Date(Date.now() - msAgo).toISOString(),
      });
    await save([1]);
    await save([0], 60_000);
    await save([]);
    await expectRefusal(save([0, 1]), "exam.badAnswer");
    await expectRefusal(save([3]), "exam.badAnswer");
    await expectRefusal(save([0], 0, expert), "record.notFound");
    expect((await learner.call(learning.attempt, attempt)).paper[0].chosen).toEqual([1]);
  });

  it("is marked again when a key is corrected, even if the options move, and its candidate is told", async () => {
    const { expert, learner } = await learningOffice(product);
    const exam = await publishedExam(expert, { passMark: 100 });
    const marked = await sit(learner, exam, rightAnswers().with(0, { number: 1, chosen: [2] }));
    const begun = await learner.call(learning.start, exam);
    const [{ id }] = (await expert.call(teaching.draft, exam)).outline;
    const corrected = { ...QUESTIONS[0], id, examId: exam.id, options: QUESTIONS[0].options.toReversed(), answer: "A" };
    expect(await expert.call(teaching.saveQuestion, corrected)).toMatchObject({ remarked: 1 });
    await learner.call(learning.saveAnswers, { ...begun, answers: rightAnswers() });
    await learner.call(learning.handIn, begun);
    const scores = () =>
      Promise.all([marked, begun].map(async (each) => (await learner.call(learning.attempt, each)).result));
    expect(await scores()).toMatchObject([
      { score: 100, hasPassed: true },
      { score: 83, hasPassed: false },
    ]);
    expect(await product.toldTo(learner)).toEqual(["message.exam.remarked"]);

    // An earlier release changed the key and nothing else.
    await product.db
      .update(examQuestions)
      .set({ key: [1] })
      .where(eq(examQuestions.id, id));
    await learningArea.start(product.platform);
    expect(await scores()).toMatchObject([{ score: 83 }, { score: 100 }]);
  });

  it("lets no other edit reach an attempt that is begun or marked", async () => {
    const { expert, learner } = await learningOffice(product);
    const exam = await publishedExam(expert);
    const marked = await sit(learner, exam, rightAnswers());
    const before = (await learner.call(learning.attempt, marked)).review;
    const begun = await learner.call(learning.start, exam);

    const [first, second] = (await expert.call(teaching.draft, exam)).outline;
    await expert.call(teaching.saveQuestion, {
      ...QUESTIONS[0],
      id: first.id,
      examId: exam.id,
      stem: "改过",
      answer: "C",
    });
    await expert.call(teaching.removePart, { ...exam, partId: second.id });
    await expert.call(teaching.updateExam, { ...exam, title: "小测验", version: 1, minutes: 1, passMark: 100 });
    await expert.call(teaching.withdraw, exam);

    await learner.call(learning.saveAnswers, { ...begun, answers: rightAnswers(4) });
    await learner.call(learning.handIn, begun);
    expect((await learner.call(learning.attempt, begun)).result).toMatchObject({ score: 66, hasPassed: true });
    expect((await learner.call(learning.attempt, marked)).review).toEqual(before);
  });

  it("stays on record once it is withdrawn, with no link that leads nowhere", async () => {
    const { expert, county } = await learningOffice(product);
    const exam = await publishedExam(expert);
    const user = await product.user(county, { password: PASSWORD });
    const attempt = await sit(user, exam, rightAnswers());
    const browser = formClient(product.url);
    await browser.signIn(user.userName);
    const linksToExam = () =>
      Promise.all(
        [`/exam/attempt?id=${attempt.id}`, "/testDetail"].map(async (page) => {
          const { text } = await browser.get(page);
          expect(text).toContain("小测验");
          return text.includes(`/exam/examDetail?id=${exam.id}`);
        }),
      );
    expect(await linksToExam()).toEqual([true, true]);
    await expert.call(teaching.withdraw, exam);
    expect(await linksToExam()).toEqual([false, false]);
  });

  it("sends no key or explanation before it is handed in: in no page, loader's data or call", async () => {
    const { expert, county } = await learningOffice(product);
    const exam = await publishedExam(expert);
    const [question] = (await expert.call(teaching.draft, exam)).outline;
    const user = await product.user(county, { roles: ["administrator"], password: PASSWORD });
    const othersAttempt = await sit(await product.user(county), exam, rightAnswers());
    const earlier = await sit(user, exam, []);
    const open = await user.call(learning.start, exam);
    const browser = formClient(product.url);
    await browser.signIn(user.userName);

    async function everythingSent() {
      const sent = [];
      for (const id of [exam.id, question.id, earlier.id, open.id, othersAttempt.id]) {
        const input = { id, examId: exam.id, kind: "exam" };
        const calls = [
          learning.list,
          learning.exam,
          learning.attempt,
          learning.attempts,
          learning.record,
          learning.saveAnswers,
        ];
        for (const endpoint of [
          ...calls,
          teaching.list,
          teaching.draft,
          teaching.question,
          teaching.assignments,
          teaching.roster,
        ])
          sent.push(JSON.stringify(await user.call(endpoint, input).catch(({ message }) => message)));
      }
      const pages = [
        ["attempt", open.id],
        ["attempt", `${open.id}&page=2`],
        ["attempt", `${open.id}&page=check`],
        ["attempt", earlier.id],
        ["attempt", othersAttempt.id],
        ["examDetail", exam.id],
        ["question", `${exam.id}&part=${question.id}`],
      ];
      for (const [screen, id] of pages) {
        for (const data of ["", `&_data=/exam/${screen}`])
          sent.push((await browser.get(`/exam/${screen}?id=${id}${data}`)).text);
      }
      return sent.join("\n");
    }

    const GIVEAWAY = /SECRET|"key":\[|isCorrect|"explanation"/g;
    const during = await everythingSent();
    expect(during).toContain("谁可以举报");
    expect(during.match(GIVEAWAY)).toBeNull();
    await user.call(learning.handIn, open);
    expect(new Set((await everythingSent()).match(GIVEAWAY)).size).toBe(4);
    expect((await user.call(learning.attempt, othersAttempt)).withheld).toBe("notAuthor");
  });

  it("keeps the key from its own author while they sit it", async () => {
    const { expert } = await learningOffice(product);
    const exam = await publishedExam(expert);
    const [{ id }] = (await expert.call(teaching.draft, exam)).outline;
    expect((await expert.call(teaching.question, { id })).key).toEqual([1]);
    await expert.call(learning.start, exam);
    await expectRefusal(expert.call(teaching.question, { id }), "exam.sitting");
  });

  it("takes a sheet's good rows once, and names the cells of the others", async () => {
    const { expert } = await learningOffice(product);
    const { id: examId } = await expert.call(teaching.create, { kind: "exam", title: "导入" });
    const sheet = "题型,题干,选项A,选项B,答案\n多选,甲,一,二,Ａ、Ｂ\n单选,乙,一,二,C\n判断,丙,,,√\n";
    const upload = { examId, fileId: await uploadFile(expert, "题目.csv", sheet) };
    expect(await expert.call(teaching.import, upload)).toEqual({ added: 2 });
    expect((await expert.call(teaching.previewImport, upload)).faults).toMatchObject([
      { row: 2, what: { key: "question.alreadyThere" } },
      { row: 3, column: "答案", cell: "C", what: { key: "question.noSuchOption" } },
      { row: 4, what: { key: "question.alreadyThere" } },
    ]);
  });
});
