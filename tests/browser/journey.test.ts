import { expect, it } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
import { readDocument } from "#formats/read/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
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
    const page = await open({ scripts });
    await visit(page, "/");
    await expectAccessible(page);
    await link(page, "Sign in").click();
    await page.getByLabel("User name").fill("admin");
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await expectAccessible(page);
    await button(page.getByRole("dialog"), "Sign in").click();
    await page.waitForURL(({ pathname }) => pathname !== "/portal");

    await visit(page, "/increment");
    await expectAccessible(page);
    await upload(page, [fileOf("措施; 终稿.docx", makeDocx(policyText().split("\n")))]);
    await untilReviewed(page);
    expect(await page.locator("mark").allTextContents()).toEqual([LOCAL_REWARD, NAMED_SUPPLIER]);
    await expectText(finding(page, "第一条"), "《公平竞争审查条例实施办法》第十九条");

    await button(finding(page, "第一条"), "Confirm").click();
    await button(finding(page, "第一条"), "Undo").waitFor();
    await expectFocus(finding(page, "第一条"));

    await finding(page, "第三条").getByText("Reject…").click();
    await button(page, "Reject this finding").click();
    await expectFocus(page.getByRole("alert"));
    await expectAccessible(page);
    await page.getByRole("textbox", { name: "Reason for rejecting" }).fill("经公开招标确定");
    await button(page, "Reject this finding").click();
    await button(finding(page, "第三条"), "Undo").waitFor();

    await link(page, "Add a finding").click();
    await page.getByLabel("Clause", { exact: true }).fill("原文中没有的一句话");
    await page.getByLabel("Standard", { exact: true }).selectOption("measures-12-1");
    await page.getByLabel("Reason", { exact: true }).fill("<b>人工</b>判断 & 理由");
    await button(page, "Add and confirm").click();
    await expectText(page.getByRole("alert"), "These words are not in the document");
    await expectAccessible(page);
    await page.getByLabel("Clause", { exact: true }).fill(LAWFUL);
    await button(page, "Add and confirm").click();
    await expectText(finding(page, "第二条"), "<b>人工</b>判断 & 理由");

    await link(page, "Draft the letter").click();
    await page.getByLabel("Addressee").fill("测试市商务局");
    await button(page, "Save the draft").click();
    await expectText(page, "The draft was saved.");
    await expectAccessible(page);
    await visit(page, page.url());
    expect(await page.getByLabel("Addressee").inputValue()).toBe("测试市商务局");
    await page.getByLabel("Document number").fill("测审〔2026〕1号");
    const letter = await downloadBy(page, () => button(page, "Save and download .docx").click());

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
    await press(link(page, "Sign in"));
    await expectFocus(page.getByLabel("User name"));
    await keyboard.type("admin");
    await type(page.getByLabel("Password", { exact: true }), PASSWORD);
    await keyboard.press("Enter");
    await page.waitForURL(({ pathname }) => pathname !== "/portal");
    await settled(page);

    await press(link(page.getByRole("navigation"), "Quick review"));
    await press(link(page, "Paste text"));
    await type(page.getByLabel("Text to review"), policyText());
    await press(page.getByLabel("no state secrets"), "Space");
    await press(button(page, "Start the review"));
    await untilReviewed(page);

    await press(button(finding(page, "第一条"), "Confirm"));
    await button(finding(page, "第一条"), "Undo").waitFor();
    await press(finding(page, "第三条").getByText("Reject…"));
    await type(page.getByRole("textbox", { name: "Reason for rejecting" }), "有依据");
    await press(button(page, "Reject this finding"));
    await button(finding(page, "第三条"), "Undo").waitFor();
    await press(link(finding(page, "第三条"), "Show in the text"));
    await expectFocus(link(page, "Finding 2, Rejected"));

    await press(link(page, "Draft the letter"));
    await type(page.getByLabel("Addressee"), "键盘单位");
    const letter = await downloadBy(page, () => press(button(page, "Save and download .docx")));
    expect(await textOf(letter.bytes)).toContain("键盘单位：");
  });
});
