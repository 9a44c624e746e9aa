import { beforeAll, expect, it } from "vitest";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectText,
  link,
  signIn,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { policyText, reviewed } from "../support/documents.ts";
import { decide, spotCheck } from "../support/measures.ts";
import { PASSWORD, useProduct } from "../support/product.ts";

describeInBrowser("monitoring", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  let reviewer;

  beforeAll(async () => {
    const city = await product.institution({ regionCode: "330100" });
    const county = await product.institution({ parentId: city.id, level: 3, regionCode: "330122" });
    await product.institution({ parentId: city.id, level: 3, regionCode: "330127" });
    reviewer = await product.user(city, { roles: ["reviewer"], password: PASSWORD });
    const drafter = await product.user(county);
    for (const [title, stage] of [
      ["现行的若干措施", "in-force"],
      ["保密的若干措施", "draft"],
    ]) {
      const { findings } = await reviewed(drafter, policyText(title), { stage });
      if (stage === "draft") await decide(drafter, findings[0], "confirmed");
    }
    await decide(reviewer, (await spotCheck(reviewer)).findings[0], "confirmed");
  });

  it.each(BOTH_WAYS)("opens the measures behind a number $way", async ({ scripts }) => {
    const page = await open({ scripts });
    await signIn(page, reviewer.userName);
    expect(new URL(page.url()).pathname).toBe("/todo");
    await link(page, "监测分析").click();
    await expectText(page.getByRole("region", { name: "总体情况" }), "100.0% (2/2)");

    const regions = page.getByRole("figure", { name: "地区分布" });
    if (scripts) {
      await regions.locator("canvas").waitFor();
      await expectAccessible(page);
      const before = await regions.boundingBox();
      await button(regions, "数据表").click();
      const { width, height } = await regions.boundingBox();
      expect(before).toMatchObject({ width, height });
    }
    await expectText(regions.getByRole("row", { name: "淳安县" }), "无数据");
    await link(regions, "桐庐县, 确认违规: 2").click();
    await expectText(page, "其中 1 项已计入统计，但未列出。");
    await link(page, "现行的若干措施").waitFor();
    expect(await page.content()).not.toContain("保密的若干措施");
    await expectAccessible(page);

    await link(page, "现行的若干措施").click();
    await expectText(page, "计入统计 1 处");
    await expectAccessible(page);
    await link(page, "查看核实记录").click();
    await expectText(page.getByRole("article").first(), "已确认");
    await page.goBack();
    await link(page, "返回监测分析").click();
    await page.getByRole("search").getByLabel("地区").selectOption("330127");
    await button(page, "查询").click();
    await expectText(page, "本期没有收到文件");

    await visit(page, "/home?region=宁波市");
    await expectText(page, "浙江省/宁波市不在您的监测范围内");
  });
});
