import { unzipSync } from "fflate";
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
  useBrowser,
  visit,
} from "../support/browser.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { ANNEX_CLAUSE, makeMarksDocx } from "../support/files/marks.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { finding } from "../support/quick-review.ts";
import { decide, reviewOffices, submit } from "../support/reviewing.ts";

describeInBrowser("one document", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const goTo = (page, screen) => link(page.getByRole("navigation", { name: "This document" }), screen).click();
  const region = (page, name) => page.getByRole("region", { name });
  const textOf = async ({ bytes }) => plainText((await readDocument(bytes)).blocks);

  it("shows where an embedded annex begins", async () => {
    const drafter = await product.user(await product.institution(), { password: PASSWORD });
    const { id } = await reviewed(drafter, makeMarksDocx(), { name: "公告.docx" });
    const page = await open({ scripts: false, as: drafter.userName });
    await visit(page, `/detail?id=${id}`);
    await expectText(page.getByText("Embedded annex: annex.docx").locator("+ p"), ANNEX_CLAUSE);
  });

  it("says when a text does not concern businesses", async () => {
    const drafter = await product.user(await product.institution(), { password: PASSWORD });
    const appointment = "云川市人民政府关于李明同志任职的通知\n经研究决定，李明任市档案馆副馆长。";
    const { id } = await reviewed(drafter, Buffer.from(appointment), { name: "任职.txt" });
    const page = await open({ scripts: false, as: drafter.userName });
    await visit(page, `/detail?id=${id}`);
    await expectText(page.getByRole("main"), "This text does not seem to concern businesses");
  });

  it.each(BOTH_WAYS)(
    "goes from particulars through revision and submission to its papers $way",
    async ({ scripts }) => {
      const regulator = await product.institution({ name: "测试市监局" });
      const drafter = await product.user(await product.institution({ parentId: regulator.id }), { password: PASSWORD });
      const reviewer = await product.user(regulator, { roles: ["reviewer"], password: PASSWORD });
      const { id } = await reviewed(drafter);
      const page = await open({ scripts, as: drafter.userName });

      await visit(page, `/particulars?id=${id}`);
      await page.getByLabel("Document type").selectOption("Normative document");
      await page.getByLabel("Interested parties").check();
      await page.getByLabel("Ground").selectOption("Public interest");
      await page.getByLabel("Reasons").fill("救灾所需");
      await button(page, "Save").click();
      await expectText(page.getByRole("alert"), "Please give an end date or an ending condition");
      await expectAccessible(page);
      await page.getByLabel("Why nothing less harmful").fill("别无仓库");
      await page.getByLabel("Ending condition").fill("汛期结束");
      await page.getByLabel("Restrictive effect").fill("他人不能承运");
      await page.getByLabel("Why that term").fill("与汛期一致");
      await button(page, "Save").click();
      await expectText(page, "The particulars were saved.");

      await goTo(page, "Versions");
      const revised = makeDocx(policyText().replace(LOCAL_REWARD, LAWFUL).split("\n"));
      await page.getByLabel("Revised file").setInputFiles(fileOf("修改稿.docx", revised));
      await page.getByLabel("no state secrets").check();
      await button(page, "Upload and compare").click();
      await expectText(page, "Version 2 against version 1");
      const isCompared = async () => {
        if (await link(page, "Check again").isVisible()) await link(page, "Check again").click();
        return region(page, "Gone 1").isVisible();
      };
      await expect.poll(isCompared, { interval: 300, timeout: 60_000 }).toBe(true);
      await expectText(region(page, "Gone 1"), LOCAL_REWARD);
      await expectText(region(page, "Still there 1"), NAMED_SUPPLIER);
      await expectAccessible(page);

      await goTo(page, "Submission");
      await page.getByLabel("Explanation of the draft").fill("依据防汛预案起草");
      await page.getByLabel("First opinion").fill("拟适用例外");
      await button(page, "Submit").click();
      await button(page, "Withdraw").waitFor();

      const desk = await open({ scripts, as: reviewer.userName });
      await link(desk, "Submissions").click();
      await expectText(desk.getByRole("table"), "Awaiting review");
      await expectAccessible(desk);
      await link(desk, "测试市产业发展若干措施").click();
      await link(desk, "Return as incomplete").click();
      await desk.getByLabel("What is missing").fill("缺少听取意见的情况");
      await button(desk, "Return it").click();
      await expectText(desk, "The draft was returned");

      await visit(page, page.url());
      await expectText(page, "缺少听取意见的情况");
      await button(page, "Submit").click();
      await button(page, "Withdraw").waitFor();

      await visit(desk, desk.url());
      await desk.getByLabel("Compliant").check();
      await desk.getByLabel("Opinion").fill("同意");
      await button(desk, "Conclude the review").click();
      await expectText(desk.getByRole("alert"), "while findings are undecided");
      await expectAccessible(desk);
      await goTo(desk, "Findings");
      await button(finding(desk, "第三条"), "Confirm").click();
      await button(finding(desk, "第三条"), "Undo").waitFor();
      await link(desk, "Draft the letter").click();
      await desk.getByLabel("Conclusion").selectOption("An exception applies");
      await button(desk, "Issue…").click();
      await button(desk, "Issue it").waitFor();
      await expectAccessible(desk);
      await button(desk, "Issue it").click();
      await expectText(desk, /The letter was issued as 公审函〔\d+〕1号/);
      expect(await desk.getByLabel("Body").count()).toBe(0);

      await goTo(page, "Papers");
      await expectText(region(page, "Advice letter"), "An exception applies");
      await expectAccessible(page);
      const take = (paper, format) => downloadBy(page, () => link(region(page, paper), `Download ${format}`).click());
      expect(await textOf(await take("Advice letter", "PDF"))).toContain("终止条件：汛期结束");
      const form = await textOf(await take("Review form", ".docx"));
      for (const ticked of ["■规范性文件", "■利害关系人", "■适用例外规定"]) expect(form).toContain(ticked);
      const annotated = await take("annotated", ".docx");
      expect(annotated.name).toBe("修改稿（审查批注）.docx");
      expect(unzipSync(annotated.bytes)).toHaveProperty(["word/comments.xml"]);
    },
  );

  it.each(BOTH_WAYS)(
    "tells the second person who decides, and lets the drafter only object $way",
    async ({ scripts }) => {
      const { regulator, bureau, colleague, reviewer } = await reviewOffices(product);
      const drafter = await product.user(bureau, { password: PASSWORD });
      const { id, findings } = await reviewed(drafter);
      const page = await open({ scripts, as: drafter.userName });
      await visit(page, `/detail?id=${id}`);
      const card = finding(page, "第一条");

      await decide(colleague, findings[0], "rejected");
      await button(card, "Confirm").click();
      await expectText(page, /同事 rejected this finding at .*有依据/);
      await expectText(card.getByRole("list", { name: "History" }), "测试商务局 · 同事");

      await submit(drafter, id, regulator);
      await decide(reviewer, findings[0], "confirmed");
      await visit(page, `/detail?id=${id}`);
      expect(await button(card, "Undo").count()).toBe(0);
      await card.getByText("Object…").click();
      await card.getByLabel("Reason for objecting").fill("另有上位法依据");
      await button(card, "Record the objection").click();
      await expectText(card.getByRole("list", { name: "History" }), "另有上位法依据");
      await expectAccessible(page);
    },
  );

  it("is decided by single keys, which rest while typing and can be turned off", async () => {
    const { id } = await reviewed(product.admin);
    const page = await open({ as: "admin" });
    const { keyboard } = page;
    await visit(page, `/detail?id=${id}`);
    await button(page, "Turn shortcuts off").waitFor();

    await keyboard.press("j");
    await keyboard.press("c");
    await button(finding(page, "第一条"), "Undo").waitFor();
    await keyboard.press("j");
    await expectFocus(finding(page, "第三条"));
    await page.dispatchEvent("body", "keydown", { key: "k", isComposing: true });
    await keyboard.press("x");
    await keyboard.type("jkcx");
    expect(await finding(page, "第三条").getByRole("textbox").inputValue()).toBe("jkcx");
    await button(page, "Reject this finding").click();
    await button(finding(page, "第三条"), "Undo").waitFor();
    await keyboard.press("k");
    await expectFocus(finding(page, "第一条"));

    await button(page, "Turn shortcuts off").click();
    await visit(page, `/detail?id=${id}`);
    await keyboard.press("j");
    expect(await page.locator("article:focus").count()).toBe(0);
    await button(page, "Turn shortcuts on").waitFor();
  });
});
