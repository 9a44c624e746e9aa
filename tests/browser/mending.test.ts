import { expect, it } from "vitest";
import {
  button,
  describeInBrowser,
  downloadBy,
  expectText,
  link,
  tabTo,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { LAWFUL, reviewed, rewardsText } from "../support/documents.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { textOf } from "../support/reviewing.ts";

describeInBrowser("mending a draft", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);

  it("reaches a clean version without scripts and without an upload", async () => {
    const drafter = await product.user(await product.institution(), { password: PASSWORD });
    const { id } = await reviewed(drafter, rewardsText(2));
    const page = await open({ scripts: false, as: drafter.userName });
    await visit(page, `/detail?id=${id}`);
    await link(page, "修改草案").click();
    await button(page, /^采纳本类 2 处改法/).press("Enter");

    const card = page.getByRole("article").filter({ hasText: "清运" });
    await page.waitForURL(/#finding-/);
    await tabTo(card.getByText("自行修改…"));
    await page.keyboard.press("Enter");
    await card.getByLabel("修改后的条文").fill(LAWFUL);
    await button(card, "保存并复查").press("Enter");
    await expectText(card, "改后的条文未再发现问题");

    await button(page, "生成下一稿").press("Enter");
    const { bytes } = await downloadBy(page, () => link(page, "下载本稿").click());
    expect(await textOf(Promise.resolve({ content: [bytes] }))).toBe(`测试市若干措施\n第3条 ${LAWFUL}`);
  });
});
