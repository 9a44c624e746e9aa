import { beforeAll, expect, it } from "vitest";
import { rebuildFigures } from "#api/reporting/measure-counts/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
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
    const region = scripts ? "宁波市" : "杭州市";
    const title = `浙江省${region}${today.slice(0, 4)}年公平竞争指数分析报告`;
    const page = await open({ scripts, as: "admin" });
    await visit(page, "/idxReports");
    await link(page, "Make a report").click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Region").fill("没有这个地方");
    await button(dialog, "Make the draft").click();
    await expectFocus(page.getByRole("alert"));
    await dialog.getByLabel("Region").fill(region);
    await button(dialog, "Make the draft").click();
    await page.getByRole("heading", { name: title }).waitFor();
    await expectText(page, scripts ? "73.4" : "94.1");
    await expectAccessible(page);

    await link(page, "Checked: 5").click();
    await expectText(page, "Measures counted: 5");
    await page.goBack();
    await link(page, "Institutions that review: 1 of 1").click();
    await page.getByRole("cell", { name: "On record", exact: true }).waitFor();
    await page.goBack();

    await link(page, "Edit").click();
    await page.getByLabel("Further advice").fill("<b>加强</b>培训。");
    await button(page, "Save").click();
    await expectText(page.getByRole("article"), "<b>加强</b>培训。");
    await link(page, "Publish").click();
    await button(dialog, "Publish").click();
    await expectText(page, "The report is published.");

    const visitor = await open({ scripts });
    await visit(visitor, "/pdf");
    await link(visitor, title).click();
    await expectText(visitor.getByRole("article"), "<b>加强</b>培训。");
    expect((await downloadBy(visitor, () => link(visitor, "Download PDF").click())).name).toBe(`${title}.pdf`);

    await link(page, "Withdraw").click();
    await button(dialog, "Withdraw").click();
    await expectText(page, "The report is withdrawn.");
    expect((await visitor.reload()).status()).toBe(404);
  });

  it("lets a visitor go down the map, and keeps the type that they chose", async () => {
    const page = await open();
    await visit(page, "/map");
    await link(page, "杭州市").waitFor();
    await expectAccessible(page);
    await button(page, "Ranked bars").click();
    await link(page.getByRole("table"), "杭州市").click();
    await page.getByRole("row", { name: "1 西湖区 94.1" }).waitFor();
    await link(page, "See the formula and each region's inputs").click();
    await expectText(page, "Index = compliance × 50%");
    await expectAccessible(page);
  });

  it("ranks by new weights, once they add up", async () => {
    const page = await open({ scripts: false, as: "admin" });
    await visit(page, "/idxReports?tab=weights");
    await page.getByLabel("Compliance").fill("７０");
    await button(page, "Save").click();
    await expectText(page.getByRole("alert"), "They add up to 120");
    await page.getByLabel("Coverage").fill("0");
    await button(page, "Save").click();
    await page.getByRole("row", { name: "1 杭州市 91.8" }).waitFor();
  });
});
