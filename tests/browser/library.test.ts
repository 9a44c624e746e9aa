import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFocus,
  expectText,
  fileOf,
  link,
  settled,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { policyText, reviewed } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { standInMeasures } from "../support/library.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { finding } from "../support/quick-review.ts";

describeInBrowser("the library", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);

  async function searchFor(page, words) {
    await page.getByLabel("Words or document number").fill(words);
    await page.keyboard.press("Enter");
    await page.waitForURL(({ searchParams }) => searchParams.get("keyword") === words);
    await settled(page);
  }

  it.each(BOTH_WAYS)("leads from a search to a finding, its like and a saved case $way", async ({ scripts }) => {
    const user = await product.user(await product.institution(), { password: PASSWORD });
    await reviewed(user, `测政发〔2024〕12号\n${policyText()}`);
    await expect.poll(async () => (await user.call(api.search.documents, { keyword: "落户" })).total).toBe(1);
    const page = await open({ scripts, as: user.userName });

    await visit(page, "/search");
    await searchFor(page, "税");
    await expectText(page, "at least two characters");
    await searchFor(page, "测政发[2024]12号 落户奖励");
    await expectFocus(page.getByRole("heading", { name: "Results" }));
    await expectText(page.locator("mark"), "测政发〔2024〕12号");
    await expectText(page.locator("mark"), "落户奖励");
    await expectAccessible(page);
    await link(page, "测试市产业发展若干措施").click();

    const card = finding(page, "第一条");
    await button(card, "Confirm").click();
    await link(card, "Save as a case").waitFor();
    await (scripts ? button : link)(card, "Similar cases").click();
    await expectText(page, "迁入并纳统即给落户奖");
    await expectText(page, "Illustrative (fictional)");
    await expectAccessible(page);

    await link(page, "Save as a case").click();
    await page.getByLabel("Title of the case").fill("");
    await page.getByLabel("What to learn").fill("留意<b>附则</b>");
    await button(page, "Save").click();
    await expectText(page, "Please enter the case's title");
    await page.getByLabel("Title of the case").fill("落户奖一案");
    await button(page, "Save").click();
    await expectText(page, "was saved as a case");
    await expectAccessible(page);

    await visit(page, "/search?keyword=落户奖");
    await link(page, "Cases 2").click();
    await expectText(page, "Illustrative (fictional)");
    await link(page, "落户奖一案").click();
    await link(page, "Remove the case").waitFor();
    await expectText(page, "留意<b>附则</b>");
    await expectAccessible(page);
    await link(page, "Remove the case").click();
    await button(page.getByRole("dialog"), "Remove the case").click();
    await expectText(page, "The case was removed");
    await visit(page, "/search?tab=statutes");
    expect(await link(page, "Import a statute").count()).toBe(0);
  });

  it.each(BOTH_WAYS)("takes a statute in, quotes it and lets it go $way", async ({ scripts }) => {
    const { id } = await reviewed(product.admin);
    const page = await open({ scripts, as: "admin" });
    await visit(page, "/search?tab=statutes");
    await expectText(page, "No statute has been imported");
    await link(page, "Import a statute").click();
    await page.getByLabel("Official text").setInputFiles(fileOf("办法.docx", makeDocx(standInMeasures())));
    await expectAccessible(page);
    await button(page, "Import").click();
    await page.waitForURL(/search\/statute/);
    await expect
      .poll(async () => {
        if (!scripts) await page.reload();
        return page.getByText("Articles: 19").count();
      })
      .toBe(1);
    await expectText(page, "only 5 fit");
    await expectAccessible(page);

    await visit(page, `/detail?id=${id}`);
    await expectText(finding(page, "第一条"), "情形之三");
    await visit(page, "/search?tab=statutes&keyword=情形之三");
    await link(page, "《公平竞争审查条例实施办法》第十九条").click();
    await button(page, "Mark as superseded").click();
    await expectText(page, "This text is superseded");
    await link(page, "Remove").click();
    await button(page.getByRole("dialog"), "Remove").click();
    await expectText(page, "The statute was removed");
  });
});
