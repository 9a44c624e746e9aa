import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
import { readDocument } from "#formats/read/index.ts";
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
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed, rewardsText } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { ANNEX_CLAUSE, makeMarksDocx } from "../support/files/marks.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { finding } from "../support/quick-review.ts";
import { decide, reviewOffices, submit } from "../support/reviewing.ts";

describeInBrowser("one document", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const goTo = (page, screen) => link(page.getByRole("navigation", { name: "本文件" }), screen).click();
  const region = (page, name) => page.getByRole("region", { name });
  const textOf = async ({ bytes }) => plainText((await readDocument(bytes)).blocks);

  it("shows where an embedded annex begins", async () => {
    const drafter = await product.user(await product.institution(), { password: PASSWORD });
    const { id } = await reviewed(drafter, makeMarksDocx(), { name: "公告.docx" });
    const page = await open({ scripts: false, as: drafter.userName });
    await visit(page, `/detail?id=${id}`);
    await link(page, "查看全文").click();
    await expectText(page.getByText("内嵌附件：annex.docx").locator("+ p"), ANNEX_CLAUSE);
  });

  it("says when a text does not concern businesses", async () => {
    const drafter = await product.user(await product.institution(), { password: PASSWORD });
    const appointment = "云川市人民政府关于李明同志任职的通知\n经研究决定，李明任市档案馆副馆长。";
    const { id } = await reviewed(drafter, Buffer.from(appointment), { name: "任职.txt" });
    const page = await open({ scripts: false, as: drafter.userName });
    await visit(page, `/detail?id=${id}`);
    await expectText(page.getByRole("main"), "本文似不涉及经营者经济活动");
  });

  it.each(BOTH_WAYS)(
    "goes from particulars through revision and submission to its papers $way",
    async ({ scripts }) => {
      expectFailedRequests("400 /particulars", "400 /submission");
      const regulator = await product.institution({ name: "测试市监局" });
      const drafter = await product.user(await product.institution({ parentId: regulator.id }), { password: PASSWORD });
      const reviewer = await product.user(regulator, { roles: ["reviewer"], password: PASSWORD });
      const { id } = await reviewed(drafter);
      const page = await open({ scripts, as: drafter.userName });

      await visit(page, `/particulars?id=${id}`);
      await page.getByLabel("文件类型").selectOption("规范性文件");
      await page.getByLabel("利害关系人").check();
      await page.getByLabel("适用情形").selectOption("社会公共利益");
      await page.getByLabel("适用理由").fill("救灾所需");
      await button(page, "保存").click();
      await expectText(page.getByRole("alert"), "请填写实施期限或者终止条件");
      await expectAccessible(page);
      await page.getByLabel("没有影响更小的替代方案的理由").fill("别无仓库");
      await page.getByLabel("终止条件", { exact: true }).fill("汛期结束");
      await page.getByLabel("具有或者可能具有的排除、限制竞争效果").fill("他人不能承运");
      await page.getByLabel("实施期限或者终止条件的合理性").fill("与汛期一致");
      await button(page, "保存").click();
      await expectText(page, "审查信息已保存。");

      await goTo(page, "修改稿");
      const revised = makeDocx(policyText().replace(LOCAL_REWARD, LAWFUL).split("\n"));
      await page.getByLabel("修改后的文件").setInputFiles(fileOf("修改稿.docx", revised));
      await page.getByLabel("不涉及国家秘密").check();
      await button(page, "上传并对比").click();
      await expectText(page, "第 2 稿与第 1 稿对比");
      const isCompared = async () => {
        if (await link(page, "刷新进度").isVisible()) await link(page, "刷新进度").click();
        return region(page, "已消除 1").isVisible();
      };
      await expect.poll(isCompared, { interval: 300, timeout: 60_000 }).toBe(true);
      await expectText(region(page, "已消除 1"), LOCAL_REWARD);
      await expectText(region(page, "仍然存在 1"), NAMED_SUPPLIER);
      await expectAccessible(page);

      await goTo(page, "送审");
      await page.getByLabel("起草说明", { exact: true }).fill("依据防汛预案起草");
      await page.getByLabel("初审意见", { exact: true }).fill("拟适用例外");
      await button(page, "送审").click();
      await button(page, "撤回送审").waitFor();

      const desk = await open({ scripts, as: reviewer.userName });
      await link(desk, "送审办理").click();
      await expectText(desk.getByRole("table"), "待审查");
      await expectAccessible(desk);
      await link(desk, "测试市产业发展若干措施").click();
      await link(desk, "退回补正").click();
      await desk.getByLabel("补正要求").fill("缺少听取意见的情况");
      await button(desk, "退回").click();
      await expectText(desk, "已退回补正");

      await visit(page, page.url());
      await expectText(page, "缺少听取意见的情况");
      await button(page, "送审").click();
      await button(page, "撤回送审").waitFor();

      await visit(desk, desk.url());
      await desk.getByLabel("符合审查标准").check();
      await desk.getByLabel("审查意见").fill("同意");
      await button(desk, "办结").click();
      await expectText(desk.getByRole("alert"), "疑似问题未核实，不能作出此结论");
      await expectAccessible(desk);
      await goTo(desk, "审查结果");
      await button(finding(desk, "第三条"), "确认").click();
      await button(finding(desk, "第三条"), "撤销").waitFor();
      await link(desk, "起草建议函").click();
      await desk.getByLabel("审查结论").selectOption("适用例外规定");
      await button(desk, "签发…").click();
      await button(desk, "签发").waitFor();
      await expectAccessible(desk);
      await button(desk, "签发").click();
      await expectText(desk, /建议函已签发，文号 公审函〔\d+〕1号/);
      expect(await desk.getByLabel("正文").count()).toBe(0);

      await goTo(page, "文书");
      await expectText(region(page, "审查建议函"), "适用例外规定");
      await expectAccessible(page);
      const take = (paper, format) => downloadBy(page, () => link(region(page, paper), `下载 ${format}`).click());
      expect(await textOf(await take("审查建议函", "PDF"))).toContain("终止条件：汛期结束");
      const form = await textOf(await take("公平竞争审查表", ".docx"));
      for (const ticked of ["■规范性文件", "■利害关系人", "■适用例外规定"]) expect(form).toContain(ticked);
      const annotated = await take("批注稿", ".docx");
      expect(annotated.name).toBe("修改稿（审查批注）.docx");
      expect(unzipSync(annotated.bytes)).toHaveProperty(["word/comments.xml"]);
    },
  );

  it.each(BOTH_WAYS)(
    "tells the second person who decides, and lets the drafter only object $way",
    async ({ scripts }) => {
      expectFailedRequests("409 /detail");
      const { regulator, bureau, colleague, reviewer } = await reviewOffices(product);
      const drafter = await product.user(bureau, { password: PASSWORD });
      const { id, findings } = await reviewed(drafter);
      const page = await open({ scripts, as: drafter.userName });
      await visit(page, `/detail?id=${id}`);
      const card = finding(page, "第一条");

      await decide(colleague, findings[0], "rejected");
      await button(card, "确认").click();
      await expectText(page, /同事 已于 .* 排除此项.*有依据/);
      await expectText(card.getByRole("list", { name: "处理记录" }), "测试商务局 · 同事");

      await submit(drafter, id, regulator);
      await decide(reviewer, findings[0], "confirmed");
      await visit(page, `/detail?id=${id}`);
      expect(await button(card, "撤销").count()).toBe(0);
      await card.getByText("提出异议…").click();
      await card.getByLabel("异议理由").fill("另有上位法依据");
      await button(card, "提交异议").click();
      await expectText(card.getByRole("list", { name: "处理记录" }), "另有上位法依据");
      await expectAccessible(page);
    },
  );

  it.each(BOTH_WAYS)("is decided by selection and by problem, and corrected $way", async ({ scripts }) => {
    const drafter = await product.user(await product.institution(), { password: PASSWORD });
    const { id } = await reviewed(drafter, rewardsText(5));
    const page = await open({ scripts, as: drafter.userName });
    await visit(page, `/detail?id=${id}`);

    for (const number of [1, 2]) await page.getByLabel(`勾选第 ${number} 处`).check();
    await page.getByText("一并排除…").click();
    await button(page.locator("#selection"), "有法律、行政法规依据").click();
    await expectText(finding(page, "第2条").getByRole("list", { name: "处理记录" }), "有法律、行政法规依据");
    await button(page, "确认待核实的 3 处").click();
    await link(page, "已确认 3").waitFor();
    await expectFocus(page.locator("[data-stop]", { hasText: "第 2 类" }));

    await link(finding(page, "第3条"), "更正").click();
    await page.getByLabel("低风险").check();
    await button(page, "保存").click();
    await expectText(finding(page, "第3条"), "低风险");
    await expectAccessible(page);
    expect(await page.locator("script").count()).toSatisfy((count) => count > 0 === scripts);
  });

  it("is sent scripts again once it runs them", async () => {
    const without = await open({ scripts: false });
    await visit(without, "/help");
    const isKnown = async (page) => (await page.context().cookies()).some(({ name }) => name === "fr_no_scripts");
    await expect.poll(() => isKnown(without)).toBe(true);
    const page = await open({ storageState: await without.context().storageState() });
    expect(await (await page.goto("/help")).text()).not.toContain("<script");
    await expect.poll(() => isKnown(page)).toBe(false);
    await visit(page, "/help");
  });

  it("is decided by single keys, which rest while typing and can be turned off", async () => {
    const { id } = await reviewed(product.admin);
    const page = await open({ as: "admin" });
    const { keyboard } = page;
    await visit(page, `/detail?id=${id}`);
    await button(page, "关闭快捷键").waitFor();

    await keyboard.press("j");
    await keyboard.press("c");
    await button(finding(page, "第一条"), "撤销").waitFor();
    await expectFocus(finding(page, "第三条"));
    await page.dispatchEvent("body", "keydown", { key: "k", isComposing: true });
    await keyboard.press("x");
    await keyboard.type("jkcx");
    expect(await finding(page, "第三条").getByRole("textbox").inputValue()).toBe("jkcx");
    await button(page, "排除此项").click();
    await button(finding(page, "第三条"), "撤销").waitFor();
    await keyboard.press("k");
    await expectFocus(finding(page, "第一条"));

    await button(page, "关闭快捷键").click();
    await visit(page, `/detail?id=${id}`);
    await keyboard.press("j");
    expect(await page.locator("article:focus").count()).toBe(0);
    await button(page, "开启快捷键").waitFor();
  });
});
