import { expect, it } from "vitest";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFailedRequests,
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
    expectFailedRequests("400 /setSystem/news");
    const title = `<b>通知</b> ${way}`;
    await reviewed(await product.user(await product.institution({ regionCode: "330100" })));
    const page = await open({ scripts, as: "admin" });

    await visit(page, "/setSystem/news");
    await link(page, "撰写动态").click();
    await page.getByLabel("标题").fill(title);
    await button(page, "保存").click();
    await expectText(page, "请填写正文");
    await page.getByLabel("正文", { exact: true }).fill("第一段\n\n第二段");
    await button(page, "保存").click();
    await button(page.getByRole("row", { name: title }), "发布").click();
    await expectText(page, "动态已发布");
    await expectAccessible(page);

    await visit(page, "/portal");
    await page.getByText("切换地区").click();
    await page.getByLabel("地区（填").fill("杭州");
    await page.keyboard.press("Enter");
    await expectText(page, "浙江省/杭州市审查概况");
    await expectText(page, "审查了一件草案");
    await expectAccessible(page);

    await link(page, title).click();
    await page.getByRole("article").waitFor();
    expect(await page.getByRole("article").locator("p").allTextContents()).toEqual(["第一段", "第二段"]);

    await link(page.getByRole("contentinfo"), "使用帮助").click();
    await page.getByRole("navigation", { name: "目录" }).waitFor();
    expect(await page.getByRole("article").getAttribute("lang")).toBe("zh-CN");
    await expectAccessible(page);
  });
});
