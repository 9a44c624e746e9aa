import { expect, it } from "vitest";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectText,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { reviewed } from "../support/documents.ts";
import { useProduct } from "../support/product.ts";

describeInBrowser("the public portal", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);

  it.each(BOTH_WAYS)("shows news once it is published, and a chosen region, $way", async ({ way, scripts }) => {
    const title = `<b>Notice</b> ${way}`;
    await reviewed(await product.user(await product.institution({ regionCode: "330100" })));
    const page = await open({ scripts, as: "admin" });

    await visit(page, "/setSystem/news");
    await link(page, "Write an item").click();
    await page.getByLabel("Title").fill(title);
    await button(page, "Save").click();
    await expectText(page, "Please enter the text");
    await page.getByLabel("Text", { exact: true }).fill("第一段\n\n第二段");
    await button(page, "Save").click();
    await button(page.getByRole("row", { name: title }), "Publish").click();
    await expectText(page, "It is on the portal");
    await expectAccessible(page);

    await visit(page, "/portal");
    await page.getByText("Change region").click();
    await page.getByLabel("Region, or").fill("杭州");
    await page.keyboard.press("Enter");
    await expectText(page, "Reviews in 浙江省/杭州市");
    await expectText(page, "reviewed a draft");
    await expectAccessible(page);

    await link(page, title).click();
    await page.getByRole("article").waitFor();
    expect(await page.getByRole("article").locator("p").allTextContents()).toEqual(["第一段", "第二段"]);

    await link(page.getByRole("contentinfo"), "Help").click();
    await page.getByRole("link", { name: "键盘操作" }).click();
    expect(await page.getByRole("article").getAttribute("lang")).toBe("zh-CN");
    await expectAccessible(page);
  });
});
