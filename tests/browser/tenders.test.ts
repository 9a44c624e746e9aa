import { readFileSync } from "node:fs";
import { it } from "vitest";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFocus,
  expectText,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { reviewed } from "../support/documents.ts";
import { PASSWORD, useProduct } from "../support/product.ts";

describeInBrowser("a tender", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);

  it.each(BOTH_WAYS)("is checked again under a corrected budget and a local limit $way", async ({ scripts }) => {
    const user = await product.user(await product.institution(), { roles: ["administrator"], password: PASSWORD });
    const { id } = await reviewed(user, readFileSync("public/samples/tender-figures.txt"));
    const page = await open({ scripts, as: user.userName });
    const point = (name) => page.getByRole("row", { name });

    await visit(page, "/setSystem");
    await link(page, "Set the limits").click();
    await page.getByLabel("Performance deposit").fill("3");
    await button(page, "Save").click();
    await expectText(page, "The settings were saved.");

    await visit(page, `/detail?id=${id}`);
    await expectText(page, "Checks (6)");
    await page.locator("summary", { hasText: "Outline" }).click();
    await link(page, "第四章 评标办法").click();
    await expectFocus(page.locator("#text p", { hasText: "第四章 评标办法" }));
    if (scripts) await expectAccessible(page);

    await link(page, "Figures").click();
    await expectText(point("Bid deposit"), "Failed");
    await expectText(point("Lowest price allowed"), "Not found in the text");
    if (scripts) await expectAccessible(page);
    await page.getByLabel("Budget or estimate").fill("2000000");
    await button(page, "Save and check again").click();
    await expectText(page, "The facts were saved.");
    if (!scripts) await reloadUntilAnalysed(page);
    await expectText(point("Bid deposit"), "Passed");
    await expectText(point("Performance deposit"), "Failed");
    await expectText(page, "Corrected by a person. The text gave: 1,200,000");
  });
});

async function reloadUntilAnalysed(page) {
  while ((await page.getByRole("progressbar").count()) > 0) await page.reload();
}
