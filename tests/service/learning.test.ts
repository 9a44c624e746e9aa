import { readFileSync } from "node:fs";
import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { learningArea, remindLearners, STARTER_COURSE_ID, STARTER_EXAM_ID } from "#api/knowledge/learning/index.ts";
import { startOfDay } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { learningAssignments } from "#schema/knowledge/learning.ts";
import { uploadFile } from "#server/direct-client.ts";
import { trialUser } from "../support/administration.ts";
import { bytesOf } from "../support/documents.ts";
import { formClient } from "../support/form-client.ts";
import { inDays, learningOffice, publishedExam, rightAnswers, sit } from "../support/learning.ts";
import { expectRefusal, PASSWORD, useProduct } from "../support/product.ts";

const product = useProduct({ withPortal: true });
const { learning, teaching } = api;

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
    const { expert, learner } = await learningOffice(product);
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
    const { county, expert, learner } = await learningOffice(product);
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
    const { expert, learner } = await learningOffice(product);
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

describe("an assignment", () => {
  it("tells and reminds those who have not passed, once each, and whoever joins later", async () => {
    const { city, county, expert, admin, learner } = await learningOffice(product);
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
    const { county, expert, learner } = await learningOffice(product);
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
    const { city, county, admin, expert, learner } = await learningOffice(product);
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
