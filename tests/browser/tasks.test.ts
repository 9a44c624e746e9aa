import { expect, it } from "vitest";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFocus,
  expectText,
  fileOf,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { GBK_PATH, makeArchive } from "../support/files/archive.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { untilTaskDone, uploadToOpenTask } from "../support/tasks.ts";

describeInBrowser("a customised review", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);

  it.each(BOTH_WAYS)("goes from a ZIP and a sample to decisions and totals $way", async ({ scripts }) => {
    const office = await product.institution();
    const reviewer = await product.user(office, { roles: ["reviewer"], password: PASSWORD });
    await product.user(office, { roles: ["reviewer"], displayName: "同事乙" });
    const unit = await product.institution({ name: "商务局", parentId: office.id });
    await reviewed(await product.user(unit), policyText("被抽查的措施"), { stage: "in-force" });
    const page = await open({ scripts, as: reviewer.userName });
    const progress = page.getByRole("region", { name: "Progress" });

    await visit(page, "/stock");
    await expectText(page, "No tasks yet");
    await link(page, "New task").click();
    await page.getByLabel("Task name").fill("<b>专项</b>清理");
    await page.getByLabel("Regions").fill("没有这个地方");
    await page.getByLabel("Watch words").fill("落户奖励，清运");
    await button(page, "Create the task").click();
    await expectFocus(page.getByRole("alert"));
    await expectAccessible(page);
    await page.getByLabel("Regions").fill("");
    await button(page, "Create the task").click();
    await page.getByRole("heading", { name: "<b>专项</b>清理" }).waitFor();

    await button(page, "Pause").click();
    await button(page, "Resume").waitFor();
    const archive = makeArchive([
      { name: GBK_PATH, content: policyText() },
      { name: "副本.txt", content: policyText() },
      { name: "通知.txt", content: `某通知\n${LAWFUL}` },
      { name: "损坏.txt", content: "内容", checksum: 1 },
    ]);
    await uploadToOpenTask(page, [fileOf("报送.zip", archive), fileOf("不完整.zip", archive.subarray(0, 90))]);
    await expectText(page.getByRole("alert"), "This is not a whole ZIP file");
    await link(progress, "Waiting 4").waitFor();
    await expectAccessible(page);
    await page.getByLabel("How many").fill("5");
    await page.getByLabel("Seed").fill("2026");
    await button(page, "Draw and review").click();
    await expectText(page, "Drew 1 of 1");
    await button(page, "Resume").click();
    await button(page, "Pause").waitFor();
    await untilTaskDone(page);
    expect((await progress.innerText()).replace(/\s+/g, " ")).toContain(
      "Received 5 = Reviewed 3 + Partly read 0 + Failed 1 + Duplicate 1 + Waiting 0",
    );

    await link(page, "Identical clauses").click();
    const [reward, supplier] = [LOCAL_REWARD, NAMED_SUPPLIER].map((name) => page.getByRole("article", { name }));
    await button(reward, "Confirm all").click();
    await link(reward, "Confirmed 2").waitFor();
    await expectFocus(reward);
    await supplier.getByText("Reject all…").click();
    await button(supplier, "Reject these findings").click();
    await expectFocus(page.getByRole("alert"));
    await expectAccessible(page);
    await supplier.getByRole("textbox").fill("经公开招标确定");
    await button(supplier, "Reject these findings").click();
    await link(supplier, "Rejected 2").waitFor();

    await link(page, "Totals").click();
    await link(page, "Business costs, With confirmed: 2").waitFor();
    await expectAccessible(page);
    await link(page, "Business costs, With confirmed: 2").click();
    await page.getByLabel("All 2 that match").check();
    await page.getByRole("checkbox", { name: "同事乙" }).check();
    await button(page, "Assign").click();
    await expectText(page, "Documents assigned: 2.");
    await expectAccessible(page);
    const row = page.getByRole("row", { name: "被抽查的措施" });
    await link(row, "Correct").click();
    await page.getByRole("dialog").getByLabel("Industry", { exact: true }).selectOption("commerce");
    await button(page, "Save").click();
    await expectText(row, "Trade and retail");
    await expectText(row, "商务局");

    await link(page, "Edit").click();
    await page.getByRole("dialog").getByLabel("Business costs").uncheck();
    await button(page, "Save").click();
    await expectText(page, "The task was saved.");
    await link(page, "Totals").click();
    await link(page, "Only under other standards, Documents: 2").waitFor();

    await button(page, "Finish").click();
    await button(page, "Reopen").waitFor();
    await link(page, "Remove").click();
    await button(page.getByRole("dialog"), "Remove").click();
    await expectText(page, "The task was removed. Documents kept: 3.");
  });
});
