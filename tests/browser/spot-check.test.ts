import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { readDocument } from "#formats/read/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
  expectText,
  fileOf,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { finding } from "../support/quick-review.ts";

describeInBrowser("supervising a unit", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const wordsIn = async ({ bytes }) => plainText((await readDocument(bytes)).blocks).replace(/\s/g, "");

  /** A reviewer and a drafter at a unit beneath, each signed in to a browser of their own. */
  async function offices(scripts) {
    const bureau = await product.institution({ name: "测试市市场监督管理局" });
    const unit = await product.institution({ name: "测试市商务局", parentId: bureau.id });
    const reviewer = await product.user(bureau, { roles: ["reviewer"], password: PASSWORD });
    const drafter = await product.user(unit, { password: PASSWORD });
    const [page, unitPage] = await Promise.all(
      [reviewer, drafter].map(({ userName }) => open({ scripts, as: userName })),
    );
    return { reviewer, page, unitPage };
  }

  /** Asks again, as a user without scripts would, until the words show. */
  function untilShown(page, text) {
    const isShown = async () => {
      if (await link(page, "Check again").isVisible()) await link(page, "Check again").click();
      return page.getByText(text).first().isVisible();
    };
    return expect.poll(isShown, { interval: 300, timeout: 90_000 }).toBe(true);
  }

  it.each(BOTH_WAYS)(
    "takes a ZIP through task, decisions, work order, answer, closing and report $way",
    async ({ scripts }) => {
      const { page, unitPage } = await offices(scripts);
      await visit(page, "/stock");
      await link(page, "New task").click();
      await page.getByLabel("Task name").fill("一季度抽查");
      await button(page, "Create the task").click();
      const zip = zipSync({
        "商务局/措施.docx": makeDocx(policyText().split("\n")),
        "商务局/通知.txt": strToU8(`某通知\n${LAWFUL}`),
      });
      await page.getByLabel("Files or ZIP").setInputFiles([fileOf("抽查.zip", zip)]);
      await page.getByLabel("no state secrets").check();
      await button(page, "Upload and review").click();
      await expectText(page, "Documents received: 2.");
      const task = `/assignmentDetail?id=${new URL(page.url()).searchParams.get("id")}`;
      await visit(page, `${task}&tab=documents`);
      await untilShown(page, "2 of 2 done");

      await link(page, "测试市产业发展若干措施").click();
      await button(finding(page, "第一条"), "Confirm").click();
      await link(page, "Issue a work order").click();
      await button(page, "Issue the order").click();
      await expectText(page.getByRole("alert"), "Please choose your own institution or one beneath it");
      await expectAccessible(page);
      await page.getByLabel("Unit", { exact: true }).selectOption({ label: "测试市商务局" });
      await button(page, "Issue the order").click();
      await expectText(page, "The work order was issued.");

      await visit(unitPage, "/workOrder?show=waiting");
      await expectAccessible(unitPage);
      await link(unitPage, "《测试市产业发展若干措施》整改").click();
      await expectText(unitPage, LOCAL_REWARD);
      await link(unitPage, "Answer").click();
      await unitPage.getByLabel("What was done").fill("已删去落户奖励。");
      await unitPage.getByLabel("Revise", { exact: true }).check();
      await button(unitPage, "Send the answer").click();
      await expectText(unitPage.getByRole("alert"), "Please upload the revised text");
      await expectAccessible(unitPage);
      await unitPage
        .getByLabel("Revised text")
        .setInputFiles([fileOf("修订.txt", `测试市产业发展若干措施\n第一条 ${LAWFUL}\n第二条 ${NAMED_SUPPLIER}`)]);
      await unitPage.getByLabel("Evidence").setInputFiles([fileOf("会议纪要.txt", "同意修订")]);
      await unitPage.getByLabel("no state secrets").check();
      await button(unitPage, "Send the answer").click();
      await expectText(unitPage, "Your answer was sent.");

      await visit(page, page.url());
      await untilShown(page, "No longer found");
      await expectText(page.getByRole("region", { name: "Review of the revised text" }), NAMED_SUPPLIER);
      await expectText(page, "已删去落户奖励。");
      await expectAccessible(page);
      expect(String((await downloadBy(page, () => link(page, "会议纪要.txt").click())).bytes)).toBe("同意修订");
      expect(String((await downloadBy(page, () => link(page, "修订.txt").click())).bytes)).toContain(LAWFUL);
      await link(page, "Close the order").click();
      await page.getByLabel("Conclusion").fill("已按要求修订。");
      await page.getByLabel("Revision or repeal urged").check();
      await button(page, "Close the order").click();
      await expectText(page, "The work order was closed.");

      await visit(page, task);
      await link(page, "Make a report").click();
      await button(page, "Make the report").click();
      await link(page, "Edit the text").click();
      await page.getByLabel("Next steps").fill("继续核实其余疑似问题。");
      await button(page, "Save").click();
      await expectText(page.getByRole("article"), "继续核实其余疑似问题。");
      await expectAccessible(page);
      await link(page, "Drafted cases").click();
      await link(page, "Edit the case").click();
      await page.getByLabel("Title").fill("以落户奖励吸引企业迁入");
      await button(page, "Save").click();
      await page.getByRole("article", { name: "以落户奖励吸引企业迁入" }).waitFor();
      await expectAccessible(page);
      await link(page, "Issue").click();
      await button(page, "Issue").click();
      await expectText(page, "The report was issued.");

      const pdf = await downloadBy(page, () => link(page, "Download the PDF").click());
      expect(pdf.name).toBe("关于一季度抽查情况的报告.pdf");
      expect(await wordsIn(pdf)).toMatch(
        /共接收文件2份.*确认问题1个.*另有疑似问题1个.*已办结1件.*修订1件.*以落户奖励吸引企业迁入.*继续核实/,
      );

      await link(page, "Get links to share").click();
      const shared = await page.getByLabel("The cases").inputValue();
      const stranger = await open({ scripts });
      expect(await wordsIn({ bytes: await (await stranger.request.get(shared)).body() })).toContain(LOCAL_REWARD);
      await visit(stranger, `${shared}0`);
      await expectText(stranger, "This download link is not valid.");
    },
    300_000,
  );

  it.each(BOTH_WAYS)(
    "records a complaint that the unit cannot trace, and schedules reports $way",
    async ({ scripts }) => {
      const { reviewer, page, unitPage } = await offices(scripts);
      await visit(page, "/workOrder");
      await link(page, "Record a complaint").click();
      await page.getByLabel("Complainant").fill("紫鸢尾商行");
      await page.getByLabel("What the complaint says").fill("紫鸢尾商行报名被拒。");
      await page.getByLabel("Title").fill("限定参与商户问题");
      await page.getByLabel("What the unit is asked to do").fill("请说明为何拒绝紫鸢尾商行。");
      await page.getByLabel("Unit", { exact: true }).selectOption({ label: "测试市商务局" });
      await page.getByLabel("Attachments").setInputFiles([fileOf("紫鸢尾的信.txt", "举报信")]);
      await button(page, "Preview").click();
      await expectText(page.getByRole("article"), "请说明为何拒绝紫鸢尾商行。");
      await expectAccessible(page);
      await button(page, "Go back and edit").click();
      await page.getByLabel("紫鸢尾的信.txt").waitFor();
      await page.getByLabel("What the unit is asked to do").fill("请说明报名条件。");
      await button(page, "Preview").click();
      await expectText(page.getByRole("article"), "请说明报名条件。");
      expect(await page.getByRole("article").innerText()).not.toContain("紫鸢尾");
      expect((await reviewer.call(api.workOrders.list, {})).total).toBe(0);
      await button(page, "Send it as shown").click();
      await expectText(page, "紫鸢尾商行报名被拒。");
      await expectText(page, "紫鸢尾的信.txt");
      await expectAccessible(page);

      await link(page, "Change owner or deadline").click();
      await page.getByLabel("Remark").fill("请抓紧办理。");
      await visit(unitPage, page.url());
      await button(unitPage, "Take it up").click();
      await expectText(unitPage, "You are now handling this order.");
      expect(await (await unitPage.reload()).text()).not.toContain("紫鸢尾");

      await button(page, "Save").click();
      await page.getByLabel("Save mine over theirs").check();
      await button(page, "Save").click();
      await expectText(page.getByRole("region", { name: "History" }), "请抓紧办理。");

      await link(page, "Close the order").click();
      await page.getByLabel("Conclusion").fill("情况属实。");
      await page.getByLabel("Problem confirmed").check();
      await button(page, "Preview").click();
      await expectText(page.getByRole("article"), "情况属实。");
      expect(await page.getByRole("article").innerText()).not.toContain("请抓紧办理");
      await button(page, "Send it as shown").click();
      await expectText(page, "The work order was closed.");

      await visit(page, "/reports");
      await expectAccessible(page);
      await link(page, "Schedule reports").click();
      await page.getByLabel("Monthly report").check();
      await page.getByLabel("Tell me when a file is flagged").check();
      await button(page, "Save").click();
      await expectText(page, "Your settings were saved.");
      await expectAccessible(page);
      expect((await reviewer.call(api.profile.roleInfo, {})).userExt).toMatchObject({
        autoPushReport: "010",
        illFilePush: true,
      });
    },
  );
});
