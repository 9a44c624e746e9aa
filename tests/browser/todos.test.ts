import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { describeInBrowser, link, useBrowser, visit } from "../support/browser.ts";
import { policyText, reviewed } from "../support/documents.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { policies, taskOffice } from "../support/task-office.ts";

describeInBrowser("the day's work, on a phone and without scripts", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);

  it("leads from the to-do list to a document and back, shows the risk, and keeps Tab in a dialog", async () => {
    const { office, user, reviewerAt, taskOf } = await taskOffice(product);
    const assignee = await reviewerAt(office, { password: PASSWORD });
    const id = await taskOf(policies(1));
    await user.call(api.tasks.assign, { id, which: {}, assigneeIds: [assignee.id] });
    const own = await reviewed(assignee, policyText());
    const page = await open({ scripts: false, as: assignee.userName, viewport: { width: 390, height: 800 } });
    async function expectRiskInView() {
      const table = await page.locator(".scroller").last().boundingBox();
      const risk = await page.getByRole("cell").getByText("高风险").first().boundingBox();
      expect(risk.x + risk.width).toBeLessThanOrEqual(table.x + table.width);
    }
    await expectRiskInView();

    await visit(page, "/start");
    await link(page, "我的待办 1 项").waitFor();
    await link(page, /核实分配的文件/).click();
    await expectRiskInView();
    const list = new URL(page.url()).search;
    await link(page, /测试市第0号措施/).click();
    await link(page, "审查信息").click();
    await link(page, "返回任务").click();
    expect(new URL(page.url()).search).toBe(list);

    await visit(page, `/increment?remove=${own.id}`);
    const reached = new Set();
    for (let presses = 0; presses < 8; presses++) {
      await page.keyboard.press("Tab");
      if (await page.locator(":focus").count()) reached.add(await page.locator("[role=dialog] :focus").count());
    }
    expect([...reached]).toEqual([1]);
  });
});
