import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFocus,
  expectText,
  fileOf,
  link,
  tabTo,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { endIn, publishedExam } from "../support/learning.ts";
import { PASSWORD, useProduct } from "../support/product.ts";

describeInBrowser("learning", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const question = (page, number) => page.getByRole("group", { name: new RegExp(` ${number}\\. `) });

  async function candidate(scripts) {
    const user = await product.user(await product.institution(), { roles: ["administrator"], password: PASSWORD });
    return { user, page: await open({ scripts, as: user.userName }) };
  }

  it.each(BOTH_WAYS)("sits an exam by keyboard $way", async ({ scripts }) => {
    const { user, page } = await candidate(scripts);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await visit(page, `/exam/examDetail?id=${(await publishedExam(user)).id}`);
    await button(page, "Start the exam").press("Enter");
    await tabTo(question(page, 1).getByLabel("财政部门"));
    await press(scripts ? "b" : "ArrowDown", "Tab", "Space", "Tab", "Tab", "Space", "Tab", "ArrowDown", "Tab", "Space");
    await expectAccessible(page);
    await press("Enter");

    await expectFocus(question(page, 6));
    await press("Tab", "Space", "Enter");
    await expectText(page, "Questions not answered: 1");
    await button(page, "Question 5, not answered").press("Enter");
    await expectFocus(question(page, 5));
    expect(await question(page, 2).getByLabel("初审意见").isChecked()).toBe(true);
    await press("Tab", "Space");
    await button(page, "Save and finish").press("Enter");
    await expectText(page, "Every question is answered");
    await press("Tab", "Enter");

    await expectText(page, "Score 83");
    await expectText(page, "Passed");
    await expectText(page, "SECRET 6");
    await expectAccessible(page);
  });

  it("saves through a dropped connection, says so honestly, and hands in when time is up", async () => {
    const { user, page } = await candidate(true);
    const attempt = await user.call(api.learning.start, await publishedExam(user));
    const savedChoice = async () => (await user.call(api.learning.attempt, attempt)).paper[0].chosen;
    await visit(page, `/exam/attempt?id=${attempt.id}`);

    await page.context().setOffline(true);
    await question(page, 1).getByLabel("起草单位").check();
    await expectText(page, "Not saved: the connection is down");
    await button(page, "Save and continue").click();
    await expectText(page, "Network error");
    expect([await savedChoice(), await question(page, 1).getByLabel("起草单位").isChecked()]).toEqual([[], true]);
    await page.context().setOffline(false);
    await expectText(page, "All answers are saved");
    expect(await savedChoice()).toEqual([1]);

    await endIn(product.db, attempt, 1);
    await page.reload();
    await expectText(page, "Time ran out");
    await expectText(page, "1 of 6 right");
  });

  it("writes, imports, publishes and assigns without scripts", async () => {
    const { user, page } = await candidate(false);
    await visit(page, "/exam/manage?new");
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Title").fill("年度考试");
    await dialog.getByLabel("Exam").check();
    await button(page, "Create").click();

    await link(page, "Add a question").click();
    await page.getByLabel("Question", { exact: true }).fill("哪个<b>对</b>？");
    await page.getByLabel("Options").fill("甲\n乙");
    await page.getByLabel("Answer").fill("C");
    await button(page, "Save").click();
    await expectText(page, "no such option");
    await page.getByLabel("Answer").fill("ｂ");
    await button(page, "Save").click();
    await expectText(page, "哪个<b>对</b>？");

    await link(page, "Import from a sheet").click();
    await page.getByLabel("Sheet of questions").setInputFiles(fileOf("题.csv", "题干,答案\n要审查。,√\n不用审。,\n"));
    await button(page, "Upload and preview").click();
    await expectText(page.getByRole("row", { name: /^3 答案/ }), "Please enter the answer");
    await button(page, "Import these (1)").click();
    await button(page, "Publish").click();
    await link(page, "Assign and follow up").click();
    await link(page, "Assign").click();
    await dialog.getByLabel("Deadline").fill(dayOf(new Date(Date.now() + 86_400_000)));
    await button(page, "Assign").click();
    await expectText(page, "Not passed (1)");

    const course = await user.call(api.teaching.create, { kind: "course", title: "课程" });
    await visit(page, `/exam/lesson?id=${course.id}`);
    await page.getByLabel("Title").fill("第一课");
    await page.getByLabel("Text").fill("[流程.png]\n正文");
    await page
      .getByLabel("Add pictures")
      .setInputFiles(fileOf("流程.png", readFileSync("tests/support/files/saved/print.png")));
    await button(page, "Save").click();
    await link(page, "Preview").click();
    await expect.poll(() => page.getByAltText("流程").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await button(page, "Finish this lesson").click();
    await expectText(page, "You have finished this course");
  });
});
