import { expect, it } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
import { readDocument } from "#formats/read/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
  expectFailedRequests,
  expectFocus,
  expectText,
  fileOf,
  link,
  settled,
  tabTo,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { finding, untilReviewed, upload } from "../support/quick-review.ts";

describeInBrowser("from the front door to an advice letter", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const textOf = async (docx) => plainText((await readDocument(docx)).blocks);

  it.each(BOTH_WAYS)("works $way", async ({ scripts }) => {
    expectFailedRequests("400 /detail");
    const page = await open({ scripts });
    await visit(page, "/");
    await expectAccessible(page);
    await link(page, "登录").click();
    await page.getByLabel("用户名").fill("admin");
    await page.getByLabel("密码", { exact: true }).fill(PASSWORD);
    await expectAccessible(page);
    await button(page.getByRole("dialog"), "登录").click();
    await page.waitForURL(({ pathname }) => pathname !== "/portal");

    await visit(page, "/increment");
    await expectAccessible(page);
    await upload(page, [fileOf("措施; 终稿.docx", makeDocx(policyText().split("\n")))]);
    await untilReviewed(page);
    expect(await page.locator(scripts ? "#text mark" : "article mark").allTextContents()).toEqual([
      LOCAL_REWARD,
      NAMED_SUPPLIER,
    ]);
    await expectText(finding(page, "第一条"), "《公平竞争审查条例实施办法》第十九条");

    await button(finding(page, "第一条"), "确认").click();
    await button(finding(page, "第一条"), "撤销").waitFor();
    await expectFocus(finding(page, "第一条"));

    await finding(page, "第三条").getByText("排除…").click();
    await button(page, "排除此项").click();
    await expectFocus(page.getByRole("alert"));
    await expectAccessible(page);
    await page.getByRole("textbox", { name: "排除理由" }).fill("经公开招标确定");
    await button(page, "排除此项").click();
    await button(finding(page, "第三条"), "撤销").waitFor();

    await link(page, "补充问题").click();
    await page.getByLabel("原文条款", { exact: true }).fill("原文中没有的一句话");
    await page.getByLabel("审查标准", { exact: true }).selectOption("measures-12-1");
    await page.getByLabel("理由", { exact: true }).fill("<b>人工</b>判断 & 理由");
    await button(page, "添加并确认").click();
    await expectText(page.getByRole("alert"), "原文中找不到这段文字");
    await expectAccessible(page);
    await page.getByLabel("原文条款", { exact: true }).fill(LAWFUL);
    await button(page, "添加并确认").click();
    await expectText(finding(page, "第二条"), "<b>人工</b>判断 & 理由");
    await expectFocus(finding(page, "第二条"));
    const { y } = await finding(page, "第二条").boundingBox();
    expect(y >= 0 && y < 600, `The added card begins at ${y}`).toBe(true);

    await link(page, "起草建议函").click();
    await page.getByLabel("主送机关").fill("测试市商务局");
    await button(page, "保存草稿").click();
    await expectText(page, "草稿已保存。");
    await expectAccessible(page);
    await visit(page, page.url());
    expect(await page.getByLabel("主送机关").inputValue()).toBe("测试市商务局");
    await page.getByLabel("文号").fill("测审〔2026〕1号");
    const letter = await downloadBy(page, () => button(page, "保存并下载 .docx").click());

    expect(letter.name).toBe("（草稿）关于《测试市产业发展若干措施》的公平竞争审查建议函.docx");
    const text = await textOf(letter.bytes);
    for (const words of ["测审〔2026〕1号", "测试市商务局：", LOCAL_REWARD, "<b>人工</b>判断 & 理由"])
      expect(text).toContain(words);
    expect(text).not.toContain(NAMED_SUPPLIER);
  });

  it.each(BOTH_WAYS)("works by keyboard alone $way", async ({ scripts }) => {
    const page = await open({ scripts });
    const { keyboard } = page;
    const press = async (target, key = "Enter") => tabTo(target).then(() => keyboard.press(key));
    const type = async (target, text) => tabTo(target).then(() => keyboard.insertText(text));

    await visit(page, "/portal");
    await press(link(page, "登录"));
    await expectFocus(page.getByLabel("用户名"));
    await keyboard.type("admin");
    await type(page.getByLabel("密码", { exact: true }), PASSWORD);
    await keyboard.press("Enter");
    await page.waitForURL(({ pathname }) => pathname !== "/portal");
    await settled(page);

    await press(link(page.getByRole("navigation"), "快速审查"));
    await press(link(page, "粘贴文字"));
    await type(page.getByLabel("要审查的文字"), policyText());
    await press(page.getByLabel("不涉及国家秘密"), "Space");
    await press(button(page, "开始审查"));
    await untilReviewed(page);

    await press(button(finding(page, "第一条"), "确认"));
    await button(finding(page, "第一条"), "撤销").waitFor();
    await press(finding(page, "第三条").getByText("排除…"));
    await type(page.getByRole("textbox", { name: "排除理由" }), "有依据");
    await press(button(page, "排除此项"));
    await button(finding(page, "第三条"), "撤销").waitFor();
    await press(link(finding(page, "第三条"), "在原文中查看"));
    await expectFocus(link(page, "问题 2，已排除"));

    await press(link(page, "起草建议函"));
    await type(page.getByLabel("主送机关"), "键盘单位");
    const letter = await downloadBy(page, () => press(button(page, "保存并下载 .docx")));
    expect(await textOf(letter.bytes)).toContain("键盘单位：");
  });
});
