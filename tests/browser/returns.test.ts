import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
  expectFailedRequests,
  expectFocus,
  expectText,
  fileOf,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { policyText, reviewed } from "../support/documents.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { confirm, issue, receivedAt } from "../support/returns.ts";

describeInBrowser("a quarterly return", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const year = String(new Date().getFullYear() - 1);

  it.each(BOTH_WAYS)("goes from issue to roll-up $way", async ({ scripts }) => {
    expectFailedRequests("400 /taskDetail");
    const office = await product.institution();
    const superior = await product.user(office, { roles: ["reviewer"], password: PASSWORD });
    const filer = await product.user(await product.institution({ name: "商务局", parentId: office.id }), {
      password: PASSWORD,
    });
    await product.user(await product.institution({ name: "住建局", parentId: office.id }));
    const draft = await reviewed(filer, policyText("落户奖励若干措施"));
    await confirm(filer, draft);
    await receivedAt(product.db, [[draft, `${year}-05-01`]]);

    const above = await open({ scripts, as: superior.userName });
    await link(above, "数据填报").click();
    await link(above, "下发填报任务").click();
    await above.getByRole("dialog").getByLabel("年度").selectOption(year);
    await above.getByRole("dialog").getByLabel("季度").selectOption("2");
    await button(above, "下发").click();
    await button(above, "催报全部未报单位").click();
    await expectText(above, "已催报 2 个单位。");
    await expectAccessible(above);
    const unitList = above.url();

    const unit = await open({ scripts, as: filer.userName });
    const cell = (column: string) => unit.getByLabel(`审查增量政策措施 / ${column}`, { exact: true });
    await link(unit, "数据填报").click();
    await link(unit, "公平竞争审查情况季报").click();
    await button(unit, "修改").click();
    await link(unit, "取消").click();
    expect(await unit.getByText("已于 by 保存").count()).toBe(0);
    await cell("规章").fill("2");
    await unit.getByLabel("填报说明").fill("线下审查三件");
    await button(unit, "添加文件").click();
    await link(unit, "取消").click();
    await unit.getByRole("dialog").waitFor({ state: "detached" });
    await visit(unit, unit.url());
    expect(await cell("规章").inputValue()).toBe("2");
    await cell("规章").fill("好几件");
    await cell("规章").press("Enter");
    await expectFocus(unit.getByRole("alert"));
    expect(await cell("规章").inputValue()).toBe("好几件");
    await cell("规章").fill("３件");
    await cell("规章").press("Enter");
    await expect.poll(() => cell("合计").textContent()).toBe("4");
    if (scripts) {
      await cell("规章").fill("5");
      expect(await cell("合计").textContent()).toBe("6");
      await cell("规章").fill("3");
    }
    await expectText(unit, "系统统计 0");
    await expectAccessible(unit);

    const { bytes } = await downloadBy(unit, () => link(unit, "下载表格").click());
    const rows = (await readGrids(bytes))[0].rows.map(({ cells }) => cells);
    await unit.getByLabel("填报说明").fill("线下审查三件，见附表");
    await button(unit, "上传表格").click();
    for (const [total, outcome] of [
      ["四舍五入", "G3：“四舍五入”不是 0 至"],
      ["４", "已读入统计表"],
    ]) {
      await unit
        .getByLabel("表格（Excel、WPS 或 CSV）")
        .setInputFiles(fileOf("季报.csv", rows.with(2, rows[2].with(6, total)).join("\n")));
      await button(unit, "上传").click();
      await expectText(unit, outcome);
      await expectAccessible(unit);
    }
    expect(await unit.getByLabel("填报说明").inputValue()).toBe("线下审查三件，见附表");
    await unit.getByLabel("填报说明").fill("线下审查三件，见台账");
    await button(unit, "台账第 1 行缺少：文件类型").click();
    await unit.getByRole("dialog").getByLabel("文件类型").selectOption("规范性文件");
    await button(unit.getByRole("dialog"), "保存").click();
    await unit.getByRole("cell", { name: "规范性文件", exact: true }).waitFor();
    await visit(unit, unit.url());
    expect(await unit.getByLabel("填报说明").inputValue()).toBe("线下审查三件，见台账");

    async function submitAndOpen() {
      await button(unit, "保存并报送").click();
      await expectText(unit.getByRole("dialog"), "落户奖励若干措施");
      await button(unit, "确认报送").click();
      await expectText(unit, "已报送。");
      await visit(above, unitList);
      await link(above, "审核").click();
      await expectText(above, "线下审查三件");
    }
    await submitAndOpen();
    await link(above, "退回").click();
    await above.getByLabel("退回理由").fill("请补充联系人");
    await button(above, "退回").click();
    await expectText(above, "已退回。");
    await visit(unit, unit.url());
    await expectText(unit, "请补充联系人");
    await unit.getByLabel("联系人及电话").fill("办公室");
    await submitAndOpen();
    await button(above, "审核通过").click();
    await expectText(above, "已审核通过。");

    await link(above, "按单位").click();
    await link(above, "汇总表").click();
    await expectText(above.getByRole("row", { name: "住建局" }), "未计入");
    await link(above.getByRole("row", { name: "商务局" }), "审查增量政策措施: 4").waitFor();
    await expectAccessible(above);
    const rollUp = await downloadBy(above, () => link(above, "导出汇总表和台账").click());
    expect((await readGrids(rollUp.bytes))[0].rows[2].cells).toEqual([
      "审查增量政策措施",
      "3",
      "0",
      "0",
      "0",
      "1",
      "4",
    ]);

    await visit(above, `/statistics?year=${year}&quarter=2`);
    await link(above, "商务局, 审查措施: 1").waitFor();
    await expectAccessible(above);
    await link(above, "商务局, 审查措施: 1").click();
    await expectText(above, "其中 1 项已计入统计，但未列出。");
    await link(above.getByRole("main"), "统计分析").click();
    await expectText(above, `${year}-04-01～${year}-06-30`);
  });

  it.each(BOTH_WAYS)("keeps typed figures when the ledger's page is turned $way", async ({ scripts }) => {
    const office = await product.institution();
    const superior = await product.user(office, { roles: ["reviewer"] });
    const filer = await product.user(await product.institution({ parentId: office.id }), { password: PASSWORD });
    const id = (await issue(superior)).of(filer);
    for (let row = 1; row <= 21; row++) {
      const { version } = await filer.call(api.returns.get, { id });
      await filer.call(api.returns.saveRow, { id, version, title: `线下审查的第${row}件` });
    }

    const page = await open({ scripts, as: filer.userName });
    await visit(page, `/taskDetail?id=${id}`);
    await page.getByLabel("填报说明").fill("翻页前写的");
    await button(page, "下一页").click();
    await expectText(page, "21. 线下审查的第21件");
    expect(new URL(page.url()).hash).toBe("#ledger");
    expect(await page.getByLabel("填报说明").inputValue()).toBe("翻页前写的");
  });
});
