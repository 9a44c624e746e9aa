import { expect, it } from "vitest";
import {
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
  expectFailedRequests,
  expectText,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { cleanUp } from "../support/clean-up.ts";
import { PASSWORD, useProduct } from "../support/product.ts";

describeInBrowser("a clean-up ledger", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);

  it("is issued, answered without scripts, sampled and checked", async () => {
    const { id, boss, first } = await cleanUp(product, { password: PASSWORD });
    const above = await open({ scripts: true, as: boss.userName });
    await visit(above, `/assignmentDetail?id=${id}`);
    await link(above, "清理台账").click();
    await button(above, "下发给各单位").click();
    await button(above, "催报").waitFor();

    const unit = await open({ scripts: false, as: first.userName });
    await visit(unit, "/todo");
    await link(unit, /填报清理意见/).click();
    await link(unit, "勾选本页全部").click();
    await unit.getByLabel("选择 采购管理办法").uncheck();
    await unit.getByRole("radio", { name: "保留" }).check();
    await unit.getByLabel("完成日期").fill("2025-06-01");
    expectFailedRequests("400 /ledger");
    await button(unit, "提交清理意见").click();
    await unit.getByRole("textbox", { name: "理由" }).fill("不含限制竞争的内容");
    await button(unit, "提交清理意见").click();
    await expectText(unit, "已记录 2 项。");

    await link(above, "抽查保留意见").click();
    await above.getByLabel("抽取数量").fill("1");
    await button(above, "随机抽取").click();
    await link(above, "勾选本页全部").click();
    await link(above, "取消勾选").waitFor();
    await expectAccessible(above);
    await above.getByRole("radio", { name: "复核同意保留" }).check();
    await button(above, "记录复核结论").click();
    await expectText(above, "已记录 1 项。");
    const { name } = await downloadBy(above, () => link(above, "导出文件清单").click());
    expect(name).toMatch(/^文件清单.*xlsx$/);
  });
});
