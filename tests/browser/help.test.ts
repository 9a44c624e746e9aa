import { expect, it } from "vitest";
import { BOTH_WAYS, describeInBrowser, expectAccessible, expectFocus, useBrowser, visit } from "../support/browser.ts";
import { PASSWORD, useProduct } from "../support/product.ts";

describeInBrowser("the help", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);

  it.each(BOTH_WAYS)("opens at the chapter on the screen that the user came from $way", async ({ scripts }) => {
    const user = await product.user(await product.institution(), { password: PASSWORD });
    const page = await open({ scripts, as: user.userName });
    await visit(page, "/Search/");
    await page
      .getByRole("contentinfo")
      .getByRole("link", { name: /Help|使用帮助/ })
      .click();
    const chapter = page.getByRole("heading", { name: "检索文件、案例和法规" });
    await expectFocus(chapter);
    await expect.poll(async () => Math.abs((await chapter.boundingBox()).y)).toBeLessThan(100);
    if (scripts) await expectAccessible(page);
  });
});
