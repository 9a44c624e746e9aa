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
    await link(page, "Make a rule of this").click();
    await page.getByLabel("Name", { exact: true }).fill("绩效");
    await page.getByLabel("Words that must appear together").fill("资金保障 绩效评价");
    await button(page, "Try it").click();
    await expectText(page, "Clauses matched: 1.");
    await page.getByLabel("Switched on").check();
    await button(page, "Save").click();
    await expectText(page, "Together: 资金保障、绩效评价");

    await visit(page, "/statistics?by=rule");
    await link(page, "See the rejected clauses, and exempt them").last().click();
    await link(page, "Approve an exemption").click();
    await button(page, "Approve an exemption").click();
    await expectText(page, "The exemption was approved.");

    const next = await reviewed(reviewer, text);
    await visit(page, `/detail?id=${next.id}`);
    await expectText(page, "测试市监局的本地规则“绩效”");
    await expectText(page.getByRole("region", { name: "Set aside by an exemption (1)" }), "decided before: Rejected");
    await button(page, "Reject them all for the exemptions' reasons").click();
    await link(page, "Rejected 1").waitFor();
    expect(await page.getByRole("region", { name: /^Set aside/ }).count()).toBe(0);
  });
});
