import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { button, describeInBrowser, expectText, link, useBrowser, visit } from "../support/browser.ts";
import { LAWFUL, NAMED_SUPPLIER, reviewed } from "../support/documents.ts";
import { textOf } from "../support/measures.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { decide } from "../support/reviewing.ts";

describeInBrowser("the rule library", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const text = textOf("测试市清运办法", NAMED_SUPPLIER, LAWFUL);

  it("learns a rule from an added finding and an exemption from the statistics, without scripts", async () => {
    const reviewer = await product.user(await product.institution({ name: "测试市监局" }), {
      roles: ["reviewer"],
      password: PASSWORD,
    });
    const { id, findings } = await reviewed(reviewer, text);
    await decide(reviewer, findings[0], "rejected", { rejection: "经招标确定" });
    const added = { id, quote: LAWFUL, standard: "measures-12-1", risk: "low", reason: "人工", suggestion: "删去" };
    await reviewer.call(api.documents.addFinding, added);
    const page = await open({ scripts: false, as: reviewer.userName });

    await visit(page, `/detail?id=${id}`);
    await link(page, "据此新建规则").click();
    await page.getByLabel("规则名称", { exact: true }).fill("绩效");
    await page.getByLabel("须同时出现的词语").fill("资金保障 绩效评价");
    await button(page, "试运行").click();
    await expectText(page, "命中 1 处");
    await page.getByLabel("启用，适用于").check();
    await button(page, "保存").click();
    await expectText(page, "同时出现：资金保障、绩效评价");

    await visit(page, "/statistics?by=rule");
    await link(page, "查看已排除的条款，批准豁免").last().click();
    await link(page, "批准豁免").click();
    await button(page, "批准豁免").click();
    await expectText(page, "豁免已批准。");

    const next = await reviewed(reviewer, text);
    await visit(page, `/detail?id=${next.id}`);
    await expectText(page, "测试市监局的本地规则“绩效”");
    await expectText(page.getByRole("region", { name: "按豁免搁置（1 项）" }), "同一条款此前已排除");
    await button(page, "按豁免理由全部排除").click();
    await link(page, "已排除 1").waitFor();
    expect(await page.getByRole("region", { name: /^按豁免搁置/ }).count()).toBe(0);
  });
});
