import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFailedRequests,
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
    await button(page, "开始考试").press("Enter");
    await tabTo(question(page, 1).getByLabel("财政部门"));
    await press(scripts ? "b" : "ArrowDown", "Tab", "Space", "Tab", "Tab", "Space", "Tab", "ArrowDown", "Tab", "Space");
    await expectAccessible(page);
    await press("Enter");

    await expectFocus(question(page, 6));
    await press("Tab", "Space", "Enter");
    await expectText(page, "还有 1 题未答");
    await button(page, "第 5 题，未答").press("Enter");
    await expectFocus(question(page, 5));
    expect(await question(page, 2).getByLabel("初审意见").isChecked()).toBe(true);
    await press("Tab", "Space");
    await button(page, "保存并准备交卷").press("Enter");
    await expectText(page, "所有题目均已作答");
    await press("Tab", "Enter");

    await expectText(page, "83 分");
    await expectText(page, "已通过");
    await expectText(page, "SECRET 6");
    await expectAccessible(page);
  });

  it("saves through a dropped connection, says so honestly, and hands in when time is up", async () => {
    expectFailedRequests(/^ERR_INTERNET_DISCONNECTED /);
    const { user, page } = await candidate(true);
    const attempt = await user.call(api.learning.start, await publishedExam(user));
    const savedChoice = async () => (await user.call(api.learning.attempt, attempt)).paper[0].chosen;
    await visit(page, `/exam/attempt?id=${attempt.id}`);

    await page.context().setOffline(true);
    await question(page, 1).getByLabel("起草单位").check();
    await expectText(page, "尚未保存：连接中断");
    await button(page, "保存并继续").click();
    await expectText(page, "网络错误");
    expect([await savedChoice(), await question(page, 1).getByLabel("起草单位").isChecked()]).toEqual([[], true]);
    await page.context().setOffline(false);
    await expectText(page, "答案均已保存");
    expect(await savedChoice()).toEqual([1]);

    await endIn(product.db, attempt, 1);
    await page.reload();
    await expectText(page, "考试时间已到");
    await expectText(page, "共 6 题，答对 1 题");
  });

  it("writes, imports, publishes and assigns without scripts", async () => {
    expectFailedRequests("400 /exam/question");
    const { user, page } = await candidate(false);
    await visit(page, "/exam/manage?new");
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("标题").fill("年度考试");
    await dialog.getByLabel("考试").check();
    await button(page, "新建").click();

    await link(page, "添加题目").click();
    await page.getByLabel("题干", { exact: true }).fill("哪个<b>对</b>？");
    await page.getByLabel("选项").fill("甲\n乙");
    await page.getByLabel("答案").fill("C");
    await button(page, "保存").click();
    await expectText(page, "没有这个选项");
    await page.getByLabel("答案").fill("ｂ");
    await button(page, "保存").click();
    await expectText(page, "哪个<b>对</b>？");

    await link(page, "从表格导入").click();
    await page.getByLabel("题目表格").setInputFiles(fileOf("题.csv", "题干,答案\n要审查。,√\n不用审。,\n"));
    await button(page, "上传并预览").click();
    await expectText(page.getByRole("row", { name: /^3 答案/ }), "请填写答案");
    await button(page, "导入 1 题").click();
    await button(page, "发布").click();
    await link(page, "布置与完成情况").click();
    await link(page, "布置").click();
    await dialog.getByLabel("截止日期").fill(dayOf(new Date(Date.now() + 86_400_000)));
    await button(page, "布置").click();
    await expectText(page, "未通过（1）");

    const course = await user.call(api.teaching.create, { kind: "course", title: "课程" });
    await visit(page, `/exam/lesson?id=${course.id}`);
    await page.getByLabel("标题").fill("第一课");
    await page.getByLabel("正文").fill("[流程.png]\n正文");
    await page
      .getByLabel("添加图片")
      .setInputFiles(fileOf("流程.png", readFileSync("tests/support/files/saved/print.png")));
    await button(page, "保存").click();
    await link(page, "预览").click();
    await expect.poll(() => page.getByAltText("流程").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await button(page, "学完本课").click();
    await expectText(page, "您已学完这门课程");
  });
});
