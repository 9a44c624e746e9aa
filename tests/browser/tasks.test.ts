import { expect, it } from "vitest";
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
  useBrowser,
  visit,
} from "../support/browser.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { GBK_PATH, makeArchive } from "../support/files/archive.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { untilTaskDone, uploadToOpenTask } from "../support/tasks.ts";

describeInBrowser("a customised review", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);

  it.each(BOTH_WAYS)("goes from a ZIP and a sample to decisions and totals $way", async ({ scripts }) => {
    expectFailedRequests("400 /stock", "400 /assignmentDetail");
    const office = await product.institution();
    const reviewer = await product.user(office, { roles: ["reviewer"], password: PASSWORD });
    await product.user(office, { roles: ["reviewer"], displayName: "同事乙" });
    const unit = await product.institution({ name: "商务局", parentId: office.id });
    await reviewed(await product.user(unit), policyText("被抽查的措施"), { stage: "in-force" });
    const page = await open({ scripts, as: reviewer.userName });
    const progress = page.getByRole("region", { name: "进度" });

    await visit(page, "/stock");
    await expectText(page, "还没有审查任务");
    await link(page, "新建任务").click();
    await page.getByLabel("任务名称").fill("<b>专项</b>清理");
    await page.getByLabel("地区").fill("没有这个地方");
    await page.getByLabel("关注词").fill("落户奖励，清运");
    await button(page, "创建任务").click();
    await expectFocus(page.getByRole("alert"));
    await expectAccessible(page);
    await page.getByLabel("地区").fill("");
    await button(page, "创建任务").click();
    await page.getByRole("heading", { name: "<b>专项</b>清理" }).waitFor();

    await button(page, "暂停").click();
    await button(page, "继续").waitFor();
    const archive = makeArchive([
      { name: GBK_PATH, content: policyText() },
      { name: "副本.txt", content: policyText() },
      { name: "通知.txt", content: `某通知\n${LAWFUL}` },
      { name: "损坏.txt", content: "内容", checksum: 1 },
    ]);
    await uploadToOpenTask(page, [fileOf("报送.zip", archive), fileOf("不完整.zip", archive.subarray(0, 90))]);
    await expectText(page.getByRole("alert"), "这不是完整的 ZIP 压缩包");
    await link(progress, "等待中 4").waitFor();
    await expectAccessible(page);
    await page.getByLabel("抽取份数").fill("5");
    await page.getByLabel("随机种子").fill("2026");
    await button(page, "抽取并审查").click();
    await expectText(page, "已从 1 份中抽取 1 份");
    await button(page, "继续").click();
    await button(page, "暂停").waitFor();
    await untilTaskDone(page);
    expect((await progress.innerText()).replace(/\s+/g, " ")).toContain(
      "收到 5 = 已分析 3 + 部分未读取 0 + 失败 1 + 重复 1 + 等待中 0",
    );

    await link(page, "相同条款").click();
    const [reward, supplier] = [LOCAL_REWARD, NAMED_SUPPLIER].map((name) => page.getByRole("article", { name }));
    await button(reward, "全部确认").click();
    await link(reward, "已确认 2").waitFor();
    await expectFocus(reward);
    await supplier.getByText("全部排除…").click();
    await button(supplier, "排除这些问题").click();
    await expectFocus(page.getByRole("alert"));
    await expectAccessible(page);
    await supplier.getByRole("textbox").fill("经公开招标确定");
    await button(supplier, "排除这些问题").click();
    await link(supplier, "已排除 2").waitFor();

    await link(page, "统计").click();
    await link(page, "生产经营成本，有已确认：2").waitFor();
    await expectAccessible(page);
    await link(page, "生产经营成本，有已确认：2").click();
    await page.getByLabel("符合条件的全部 2 份").check();
    await page.getByRole("checkbox", { name: "同事乙" }).check();
    await button(page, "分配").click();
    await expectText(page, "已分配 2 份文件。");
    await expectAccessible(page);
    const row = page.getByRole("row", { name: "被抽查的措施" });
    await link(row, "修改").click();
    await page.getByRole("dialog").getByLabel("行业", { exact: true }).selectOption("commerce");
    await button(page, "保存").click();
    await expectText(row, "商贸流通");
    await expectText(row, "商务局");

    await link(page, "编辑").click();
    await page.getByRole("dialog").getByLabel("生产经营成本").uncheck();
    await button(page, "保存").click();
    await expectText(page, "任务已保存。");
    await link(page, "统计").click();
    await link(page, "仅涉及其他标准，文件：2").waitFor();

    await button(page, "结束任务").click();
    await button(page, "重新开启").waitFor();
    await link(page, "删除").click();
    await button(page.getByRole("dialog"), "删除").click();
    await expectText(page, "任务已删除。保留的文件：3 份。");
  });
});
