import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFailedRequests,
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
    await page.getByLabel("关键词或文号").fill(words);
    await page.keyboard.press("Enter");
    await page.waitForURL(({ searchParams }) => searchParams.get("keyword") === words);
    await settled(page);
  }

  it.each(BOTH_WAYS)("leads from a search to a finding, its like and a saved case $way", async ({ scripts }) => {
    expectFailedRequests("400 /search/similar");
    const user = await product.user(await product.institution(), { password: PASSWORD });
    await reviewed(user, `测政发〔2024〕12号\n${policyText()}`);
    await expect.poll(async () => (await user.call(api.search.documents, { keyword: "落户" })).total).toBe(1);
    const page = await open({ scripts, as: user.userName });

    await visit(page, "/search");
    await searchFor(page, "税");
    await expectText(page, "至少两个相连的字");
    await searchFor(page, "测政发[2024]12号 落户奖励");
    await expectFocus(page.getByRole("heading", { name: "检索结果" }));
    await expectText(page.locator("mark"), "测政发〔2024〕12号");
    await expectText(page.locator("mark"), "落户奖励");
    await expectAccessible(page);
    await link(page, "测试市产业发展若干措施").click();

    const card = finding(page, "第一条");
    await button(card, "确认").click();
    await link(card, "存为案例").waitFor();
    await (scripts ? button : link)(card, "相似案例").click();
    await expectText(page, "迁入并纳统即给落户奖");
    await expectText(page, "教学示例（虚构）");
    await expectAccessible(page);

    await link(page, "存为案例").click();
    await page.getByLabel("案例标题").fill("");
    await page.getByLabel("审查要点").fill("留意<b>附则</b>");
    await button(page, "保存").click();
    await expectText(page, "请填写案例标题");
    await page.getByLabel("案例标题").fill("落户奖一案");
    await button(page, "保存").click();
    await expectText(page, "已存为案例");
    await expectAccessible(page);

    await visit(page, "/search?keyword=落户奖");
    await link(page, "案例 2").click();
    await expectText(page, "教学示例（虚构）");
    await link(page, "落户奖一案").click();
    await link(page, "删除案例").waitFor();
    await expectText(page, "留意<b>附则</b>");
    await expectAccessible(page);
    await link(page, "删除案例").click();
    await button(page.getByRole("dialog"), "删除案例").click();
    await expectText(page, "案例已删除");
    await visit(page, "/search?tab=statutes");
    expect(await link(page, "导入法规").count()).toBe(0);
  });

  it.each(BOTH_WAYS)("takes a statute in, quotes it and lets it go $way", async ({ scripts }) => {
    const { id } = await reviewed(product.admin);
    const page = await open({ scripts, as: "admin" });
    await visit(page, "/search?tab=statutes");
    await expectText(page, "尚未导入法律法规");
    await link(page, "导入法规").click();
    await page.getByLabel("法规文件").setInputFiles(fileOf("办法.docx", makeDocx(standInMeasures())));
    await expectAccessible(page);
    await button(page, "导入").click();
    await page.waitForURL(/search\/statute/);
    await expect
      .poll(async () => {
        if (!scripts) await page.reload();
        return page.getByText("共 19 条").count();
      })
      .toBe(1);
    await expectText(page, "只有 5 项");
    await expectAccessible(page);

    await visit(page, `/detail?id=${id}`);
    await expectText(page.getByRole("region", { name: "疑似问题" }), "情形之三");
    await visit(page, "/search?tab=statutes&keyword=情形之三");
    await link(page, "《公平竞争审查条例实施办法》第十九条").click();
    await button(page, "标为已失效").click();
    await expectText(page, "本文本已失效");
    await link(page, "删除").click();
    await button(page.getByRole("dialog"), "删除").click();
    await expectText(page, "法规已删除");
  });
});
