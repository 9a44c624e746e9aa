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

  it.each(BOTH_WAYS)("is a reviewer's first page, and opens the measures behind a number $way", async ({ scripts }) => {
    const page = await open({ scripts });
    await signIn(page, reviewer.userName);
    expect(new URL(page.url()).pathname).toBe("/home");
    await expectText(page.getByRole("region", { name: "Overview" }), "100.0% (2/2)");

    const regions = page.getByRole("figure", { name: "Regions" });
    if (scripts) {
      await regions.locator("canvas").waitFor();
      await expectAccessible(page);
      const before = await regions.boundingBox();
      await button(regions, "Table").click();
      const { width, height } = await regions.boundingBox();
      expect(before).toMatchObject({ width, height });
    }
    await expectText(regions.getByRole("row", { name: "淳安县" }), "No data");
    await link(regions, "桐庐县, Confirmed: 2").click();
    await expectText(page, "Counted but not listed: 1.");
    await link(page, "现行的若干措施").waitFor();
    expect(await page.content()).not.toContain("保密的若干措施");
    await expectAccessible(page);

    await link(page, "现行的若干措施").click();
    await expectText(page, "Clauses counted: 1");
    await expectAccessible(page);
    await link(page, "Open the finding").click();
    await expectText(page.getByRole("article").first(), "Confirmed");
    await page.goBack();
    await link(page, "Back to monitoring").click();
    await page.getByRole("search").getByLabel("Region").selectOption("330127");
    await button(page, "Search").click();
    await expectText(page, "No measure was received in this period");

    await visit(page, "/home?region=宁波市");
    await expectText(page, "浙江省/宁波市 is outside the regions that you monitor");
  });
});
