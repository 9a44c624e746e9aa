import { beforeAll, expect, it } from "vitest";
import { rebuildFigures } from "#api/reporting/measure-counts/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
  expectFailedRequests,
  expectFocus,
  expectText,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { storeMeasures } from "../support/fairness-index.ts";
import { useProduct } from "../support/product.ts";

describeInBrowser("the index", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const today = dayOf(new Date());

  beforeAll(async () => {
    const { db, admin } = product;
    for (const [regionCode, found] of Object.entries({ 330106: [], 330203: ["high", "high", "high"] })) {
      const unit = await product.user(await product.institution({ regionCode }));
      await storeMeasures(db, unit, today, { count: 5, checkedBy: admin, found });
    }
    await rebuildFigures(db);
  });

  it.each(BOTH_WAYS)("goes from a draft report to the public, and is withdrawn $way", async ({ scripts }) => {
    expectFailedRequests("400 /idxReports", "404 /pdf");
    const region = scripts ? "宁波市" : "杭州市";
    const title = `浙江省${region}${today.slice(0, 4)}年公平竞争指数分析报告`;
    const page = await open({ scripts, as: "admin" });
    await visit(page, "/idxReports");
    await link(page, "生成报告").click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("地区").fill("没有这个地方");
    await button(dialog, "生成草稿").click();
    await expectFocus(page.getByRole("alert"));
    await dialog.getByLabel("地区").fill(region);
    await button(dialog, "生成草稿").click();
    await page.getByRole("heading", { name: title }).waitFor();
    await expectText(page, scripts ? "73.4" : "94.1");
    await expectAccessible(page);

    await link(page, "上级核查 5 件").click();
    await expectText(page, "计入统计 5 件");
    await page.goBack();
    await link(page, "1 个机构中 1 个有审查记录").click();
    await page.getByRole("cell", { name: "有记录", exact: true }).waitFor();
    await page.goBack();

    await link(page, "编辑").click();
    await page.getByLabel("补充建议").fill("<b>加强</b>培训。");
    await button(page, "保存").click();
    await expectText(page.getByRole("article"), "<b>加强</b>培训。");
    await link(page, "发布").click();
    await button(dialog, "发布").click();
    await expectText(page, "报告已发布。");

    const visitor = await open({ scripts });
    await visit(visitor, "/pdf");
    await link(visitor, title).click();
    await expectText(visitor.getByRole("article"), "<b>加强</b>培训。");
    expect((await downloadBy(visitor, () => link(visitor, "下载 PDF").click())).name).toBe(`${title}.pdf`);

    await link(page, "撤回").click();
    await button(dialog, "撤回").click();
    await expectText(page, "报告已撤回。");
    expect((await visitor.reload()).status()).toBe(404);
  });

  it("lets a visitor go down the map, and keeps the type that they chose", async () => {
    const page = await open();
    await visit(page, "/map");
    await link(page, "杭州市").waitFor();
    await expectAccessible(page);
    await button(page, "排名条形图").click();
    await link(page.getByRole("table"), "杭州市").click();
    await page.getByRole("row", { name: "1 西湖区 94.1" }).waitFor();
    await link(page, "查看计算方法和各地区数据").click();
    await expectText(page, "指数 = 合规程度 × 50%");
    await expectAccessible(page);
  });

  it("ranks by new weights, once they add up", async () => {
    expectFailedRequests("400 /idxReports");
    const page = await open({ scripts: false, as: "admin" });
    await visit(page, "/idxReports?tab=weights");
    await page.getByLabel("合规程度").fill("７０");
    await button(page, "保存").click();
    await expectText(page.getByRole("alert"), "现为 120");
    await page.getByLabel("审查覆盖").fill("0");
    await button(page, "保存").click();
    await page.getByRole("row", { name: "1 杭州市 91.8" }).waitFor();
  });
});
