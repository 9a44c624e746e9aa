import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { learningArea, remindLearners, STARTER_COURSE_ID, STARTER_EXAM_ID } from "#api/knowledge/learning/index.ts";
import { dayOf, daysAfter, startOfDay } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { examQuestions, learningAssignments } from "#schema/knowledge/learning.ts";
import { uploadFile } from "#server/direct-client.ts";
import { trialUser } from "../support/administration.ts";
import { formClient } from "../support/form-client.ts";
import { endIn, publishedExam, QUESTIONS, rightAnswers, sit } from "../support/learning.ts";
import { expectRefusal, PASSWORD, useProduct } from "../support/product.ts";

const product = useProduct({ withPortal: true });
const { learning, teaching } = api;
const inDays = (days) => daysAfter(dayOf(new Date()), days);
const bytesOf = ({ content }) => buffer(content);

async function office() {
  const city = await product.institution({ name: "市局" });
  const county = await product.institution({ name: "县局", parentId: city.id, level: 3 });
  return {
    city,
    county,
    admin: await product.user(city, { roles: ["administrator"], displayName: "管理员" }),
    expert: await product.user(city, { roles: ["expert"], displayName: "专家" }),
    learner: await product.user(county, { displayName: "学员" }),
  };
}

describe("the starter course", () => {
  it("is there for a trial account, and keeps progress and attempts through a restart", async () => {
    const user = await trialUser(product);
    const { lessons, exams } = await user.call(learning.course, { id: STARTER_COURSE_ID });
    expect(exams).toMatchObject([{ id: STARTER_EXAM_ID }]);
    await user.call(learning.finishLesson, { id: lessons[0].id });
    const attempt = await user.call(learning.start, { id: STARTER_EXAM_ID });
    const { paper } = await user.call(learning.attempt, attempt);
    expect(new Set(paper.map(({ stem }) => stem)).size).toBe(25);

    await learningArea.start(product.platform);
    expect((await user.call(learning.list, { kind: "course" })).records).toMatchObject([
      { parts: 9, lessonsDone: 1, state: "underWay" },
    ]);
    expect((await user.call(learning.list, { kind: "exam" })).records).toMatchObject([{ parts: 72 }]);
    expect((await user.call(learning.attempt, attempt)).paper).toEqual(paper);
  });

  it("can be edited by nobody, so its key is in no author's hands", async () => {
    await expectRefusal(product.admin.call(teaching.draft, { id: STARTER_EXAM_ID }), "record.notFound");
    await expectRefusal(product.admin.call(teaching.withdraw, { id: STARTER_COURSE_ID }), "record.notFound");
  });
});

describe("a course", () => {
  it("reaches the institutions beneath once published, with its files, and nobody else", async () => {
    const { expert, learner } = await office();
    const sibling = await product.user(await product.institution(), { roles: ["administrator"] });
    const course = await expert.call(teaching.create, { kind: "course", title: "本市课程" });
    await expectRefusal(expert.call(teaching.publish, course), "learning.empty");
    const png = readFileSync("tests/support/files/saved/print.png");
    const addedFileIds = [await uploadFile(expert, "图.png", png), await uploadFile(expert, "假图.png", "<svg/>")];
    const fields = { courseId: course.id, title: "第一课", body: "正文" };
    const lesson = await expert.call(teaching.saveLesson, { ...fields, addedFileIds });
    await expectRefusal(learner.call(learning.lesson, lesson), "record.notFound");
    await expert.call(teaching.publish, course);

    const { files } = await learner.call(learning.lesson, lesson);
    expect(files.map(({ isPicture }) => isPicture)).toEqual([true, false]);
    const picture = await learner.download(learning.downloadFile, { id: files[0].id });
    expect([picture.mediaType, (await bytesOf(picture)).equals(png)]).toEqual(["image/png", true]);
    await expectRefusal(sibling.download(learning.downloadFile, { id: files[0].id }), "record.notFound");
    await expectRefusal(sibling.call(learning.course, course), "record.notFound");
    await expectRefusal(sibling.call(teaching.saveLesson, { ...fields, ...lesson }), "record.notFound");

    await expert.call(teaching.saveLesson, { ...fields, ...lesson, removedFileIds: [files[1].id] });
    expect((await learner.call(learning.lesson, lesson)).files).toMatchObject([{ name: "图.png" }]);
    await expectRefusal(expert.call(teaching.saveLesson, { ...fields, ...lesson }), "administration.changed");
    await expectRefusal(expert.call(teaching.removePart, { ...course, partId: lesson.id }), "learning.lastPart");
    await expert.call(teaching.remove, course);
    await expectRefusal(learner.download(learning.downloadFile, { id: files[0].id }), "record.notFound");
  });

  it("once withdrawn, says so at a lesson's link to those who had begun it, and to nobody else", async () => {
    const { county, expert, learner } = await office();
    const bystander = await product.user(county);
    const course = await expert.call(teaching.create, { kind: "course", title: "课程" });
    const lesson = await expert.call(teaching.saveLesson, { courseId: course.id, title: "甲", body: "正文" });
    await expert.call(teaching.publish, course);
    await learner.call(learning.finishLesson, lesson);
    await expert.call(teaching.withdraw, course);

    await expectRefusal(learner.call(learning.lesson, lesson), "learning.withdrawn");
    await expectRefusal(bystander.call(learning.lesson, lesson), "record.notFound");
    await expectRefusal(bystander.call(learning.finishLesson, lesson), "record.notFound");
    expect(await expert.call(learning.lesson, lesson)).toMatchObject({ title: "甲" });
  });

  it("is finished when every lesson is, in whatever order they stand", async () => {
    const { expert, learner } = await office();
    const course = await expert.call(teaching.create, { kind: "course", title: "课程" });
    const add = (title) => expert.call(teaching.saveLesson, { courseId: course.id, title, body: "正文" });
    const [first, second] = [await add("甲"), await add("乙")];
    await expert.call(teaching.movePart, { ...course, partId: second.id, direction: "up" });
    await expert.call(teaching.publish, course);
    await Promise.all([first, first].map((lesson) => learner.call(learning.finishLesson, lesson)));
    expect(await learner.call(learning.course, course)).toMatchObject({
      state: "underWay",
      lessons: [
        { title: "乙", isDone: false },
        { title: "甲", isDone: true },
      ],
    });
    await learner.call(learning.finishLesson, second);
    expect(await learner.call(learning.course, course)).toMatchObject({ state: "done", doneAt: expect.any(String) });
  });
});

describe("an exam", () => {
  it("gives nothing for half a multiple choice, rounds down, and counts the best attempt", async () => {
    const { expert, learner } = await office();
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
    const { expert, learner } = await office();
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
    const { admin, learner } = await office();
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
    const { expert, learner } = await office();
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
    const { expert, learner } = await office();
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
    const { expert, learner } = await office();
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
    const { expert, county } = await office();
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
    const { expert, county } = await office();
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
    const { expert } = await office();
    const exam = await publishedExam(expert);
    const [{ id }] = (await expert.call(teaching.draft, exam)).outline;
    expect((await expert.call(teaching.question, { id })).key).toEqual([1]);
    await expert.call(learning.start, exam);
    await expectRefusal(expert.call(teaching.question, { id }), "exam.sitting");
  });

  it("takes a sheet's good rows once, and names the cells of the others", async () => {
    const { expert } = await office();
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

describe("an assignment", () => {
  it("tells and reminds those who have not passed, once each, and whoever joins later", async () => {
    const { city, county, expert, admin, learner } = await office();
    const exam = await publishedExam(expert);
    const passer = await product.user(county);
    await product.user(county, { isDisabled: true });
    const wanted = { ...exam, institutionId: city.id, includesBeneath: true, role: "drafter", dueOn: inDays(10) };
    await expectRefusal(expert.call(teaching.assign, { ...wanted, dueOn: inDays(-1) }), "assignment.pastDeadline");
    await expectRefusal(expert.call(teaching.assign, { ...wanted, institutionId: city.parentId }), "record.notFound");
    for (const _ of [1, 2]) expect(await expert.call(teaching.assign, wanted)).toEqual({ people: 2 });
    await sit(passer, exam, rightAnswers());
    const newcomer = await product.user(county);

    const remindOn = (day) => remindLearners(product.platform, startOfDay(inDays(day)));
    await remindOn(6);
    expect(await product.toldTo(learner)).toEqual(["message.exam.assigned"]);
    for (const day of [7, 10]) await remindOn(day);
    expect(await product.toldTo(learner)).toHaveLength(2);
    for (const day of [11, 12]) await remindOn(day);
    const all = ["assigned", "soon", "overdue"].map((stage) => `message.exam.${stage}`);
    expect(await Promise.all([learner, newcomer, passer, admin].map(product.toldTo))).toEqual([all, all, [all[0]], []]);
  });

  it("says that it was withdrawn to those who follow its message, and to nobody else", async () => {
    const { county, expert, learner } = await office();
    const exam = await publishedExam(expert);
    const bystander = await product.user(county, { roles: ["reviewer"] });
    const user = await product.user(county, { password: PASSWORD });
    await expert.call(teaching.assign, { ...exam, institutionId: county.id, role: "drafter", dueOn: inDays(10) });
    await expert.call(teaching.withdraw, exam);

    await expectRefusal(learner.call(learning.exam, exam), "learning.withdrawn");
    await expectRefusal(bystander.call(learning.exam, exam), "record.notFound");
    expect(await expert.call(learning.exam, exam)).toMatchObject({ isOffered: false });
    const { signIn, get } = formClient(product.url);
    await signIn(user.userName);
    const { status, text } = await get(`/exam/examDetail?id=${exam.id}`);
    expect(status).toBe(410);
    expect(text).toContain("No longer offered");
    expect(text).toContain("“小测验” was withdrawn");
  });

  it("shows an administrator who has not passed, among their own users, and exports it", async () => {
    const { city, county, admin, expert, learner } = await office();
    const countyAdmin = await product.user(county, { roles: ["administrator"], displayName: "=县管理员" });
    const exam = await publishedExam(admin);
    await admin.call(teaching.assign, { ...exam, institutionId: city.id, includesBeneath: true, dueOn: inDays(0) });
    await sit(expert, exam, rightAnswers());
    const failed = await sit(learner, exam, rightAnswers(1));
    expect((await admin.call(teaching.roster, exam)).counts).toEqual({ notDone: 3, overdue: 0, done: 1, all: 4 });
    await product.db
      .update(learningAssignments)
      .set({ dueOn: inDays(-1) })
      .where(eq(learningAssignments.offeringId, exam.id));
    expect((await countyAdmin.call(teaching.roster, exam)).counts).toEqual({ notDone: 2, overdue: 2, done: 0, all: 2 });

    const [{ rows }] = await readGrids(await bytesOf(await countyAdmin.download(teaching.exportRoster, exam)));
    expect(rows.slice(2).map(({ cells }) => cells)).toEqual(
      expect.arrayContaining([
        ["学员", learner.userName, "县局", "Not passed", "1", "16", "", inDays(-1), "Overdue"],
        ["=县管理员", countyAdmin.userName, "县局", "Not started", "0", "", "", inDays(-1), "Overdue"],
      ]),
    );
    expect(rows).toHaveLength(4);

    expect((await countyAdmin.call(learning.record, { userId: learner.id })).studies).toMatchObject([
      { bestScore: 16 },
    ]);
    expect((await admin.call(learning.attempt, failed)).review).toHaveLength(6);
    await expectRefusal(countyAdmin.call(learning.record, { userId: expert.id }), "record.notFound");
    await expectRefusal(expert.call(learning.attempts, { userId: learner.id }), "record.notFound");
    await expectRefusal(expert.call(learning.attempt, failed), "record.notFound");

    const [{ id, canWithdraw }] = (await countyAdmin.call(teaching.assignments, exam)).assignments;
    expect(canWithdraw).toBe(false);
    await expectRefusal(countyAdmin.call(teaching.unassign, { id }), "record.notFound");
    await admin.call(teaching.unassign, { id });
    expect((await admin.call(teaching.roster, exam)).counts).toMatchObject({ overdue: 0, all: 2 });
    expect((await admin.call(teaching.roster, { ...exam, among: "everyone" })).counts.all).toBe(4);
  });
});
