import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { button, describeInBrowser, expectFailedRequests, link, useBrowser } from "../support/browser.ts";
import { NAMED_SUPPLIER } from "../support/documents.ts";
import { allNotices, ON_LOOPBACK, startSite, untilCollected } from "../support/policy-site.ts";
import { PASSWORD, useProduct } from "../support/product.ts";

describeInBrowser("collecting", () => {
  const product = useProduct({ withPortal: true, env: ON_LOOPBACK });
  const open = useBrowser(product);

  it("goes from a column's address to a task, without scripts", async () => {
    const office = await product.institution();
    await product.institution({ name: "甲县人民政府", parentId: office.id });
    const user = await product.user(office, { roles: ["reviewer"], password: PASSWORD });
    const site = await startSite([
      { title: "垃圾清运管理办法", text: "现予印发。", annex: NAMED_SUPPLIER },
      { title: "关于张某同志任职的通知", text: "任命张某为县档案馆馆长。" },
    ]);
    const page = await open({ scripts: false, as: user.userName });
    await link(page, "网站采集").click();
    await link(page, "登记栏目").click();
    await page.getByLabel("发布单位").fill("甲县");
    await page.getByLabel("栏目页网址").fill(`${site.address}t0.html`);
    expectFailedRequests("400 /collecting");
    await button(page, "预览").click();
    await page.getByText("该网址是一份文件，不是栏目").first().waitFor();
    await page.getByLabel("栏目页网址").fill(site.address);
    await button(page, "预览").click();
    await page.getByText("栏目共 1 页，列出 2 份文件").waitFor();
    await button(page, "保存并开始采集").click();
    await untilCollected(user);

    await page.goto("/collecting");
    await link(page, "已搁置 1").click();
    await page.getByText("任命张某为县档案馆馆长").waitFor();
    await page.getByRole("button", { name: "取回审查" }).click();
    await untilCollected(user);

    await link(page, "定制审查").click();
    await link(page, "新建任务").click();
    await page.getByRole("dialog").getByLabel("任务名称").fill("清理");
    await page.keyboard.press("Enter");
    await button(page, "全部加入任务").waitFor();
    await button(page, "全部加入任务").click();
    expect(await page.locator("main").textContent()).toContain("已加入 2 份文件");

    site.notices[0].validity = "已废止";
    await user.call(api.collecting.collectNow, (await user.call(api.collecting.columns, {})).records[0]);
    await untilCollected(user);
    const [repealed] = await allNotices(user, { state: "repealed" });
    await page.goto(`/detail?id=${repealed.document.id}`);
    await link(page, "网站来源：已废止或失效").waitFor();
    expect(await page.locator("main").textContent()).not.toContain("现行有效");
  });
});
