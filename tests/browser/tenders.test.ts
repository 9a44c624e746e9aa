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
    await link(page, "设置限额").click();
    await page.getByLabel("履约保证金").fill("3");
    await button(page, "保存").click();
    await expectText(page, "设置已保存。");

    await visit(page, `/detail?id=${id}`);
    await expectText(page, "核对事项（6）");
    if (!scripts) await link(page, "查看全文").click();
    await page.locator("summary", { hasText: "目录" }).click();
    await link(page, "第四章 评标办法").click();
    await expectFocus(page.locator("#text p", { hasText: "第四章 评标办法" }));
    if (scripts) await expectAccessible(page);

    await link(page, "数值核对").click();
    await expectText(point("投标保证金"), "不符合");
    await expectText(point("最低限价"), "文中未找到");
    if (scripts) await expectAccessible(page);
    await page.getByLabel("预算或估算价").fill("2000000");
    await button(page, "保存并重新核对").click();
    await expectText(page, "项目信息已保存。");
    if (!scripts) await reloadUntilAnalysed(page);
    await expectText(point("投标保证金"), "符合");
    await expectText(point("履约保证金"), "不符合");
    await expectText(page, "已人工更正，原读作：1,200,000");
  });
});

async function reloadUntilAnalysed(page) {
  while ((await page.getByRole("progressbar").count()) > 0) await page.reload();
}
