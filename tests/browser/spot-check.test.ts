import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { readDocument } from "#formats/read/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
  expectFailedRequests,
  expectText,
  fileOf,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { finding } from "../support/quick-review.ts";

describeInBrowser("supervising a unit", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const wordsIn = async ({ bytes }) => plainText((await readDocument(bytes)).blocks).replace(/\s/g, "");

  /** A reviewer and a drafter at a unit beneath, each signed in to a browser of their own. */
  async function offices(scripts) {
    const bureau = await product.institution({ name: "测试市市场监督管理局" });
    const unit = await product.institution({ name: "测试市商务局", parentId: bureau.id });
    const reviewer = await product.user(bureau, { roles: ["reviewer"], password: PASSWORD });
    const drafter = await product.user(unit, { password: PASSWORD });
    const [page, unitPage] = await Promise.all(
      [reviewer, drafter].map(({ userName }) => open({ scripts, as: userName })),
    );
    return { reviewer, page, unitPage };
  }

  /** Asks again, as a user without scripts would, until the words show. */
  function untilShown(page, text) {
    const isShown = async () => {
      if (await link(page, "刷新进度").isVisible()) await link(page, "刷新进度").click();
      return page.getByText(text).first().isVisible();
    };
    return expect.poll(isShown, { interval: 300, timeout: 90_000 }).toBe(true);
  }

  it.each(BOTH_WAYS)(
    "takes a ZIP through task, decisions, work order, answer, closing and report $way",
    async ({ scripts }) => {
      expectFailedRequests("400 /workOrder");
      const { page, unitPage } = await offices(scripts);
      await visit(page, "/stock");
      await link(page, "新建任务").click();
      await page.getByLabel("任务名称").fill("一季度抽查");
      await button(page, "创建任务").click();
      const zip = zipSync({
        "商务局/措施.docx": makeDocx(policyText().split("\n")),
        "商务局/通知.txt": strToU8(`某通知\n${LAWFUL}`),
      });
      await page.getByLabel("选择文件").setInputFiles([fileOf("抽查.zip", zip)]);
      await page.getByLabel("不涉及国家秘密").check();
      await button(page, "上传并审查").click();
      await expectText(page, "已收到 2 份文件。");
      const task = `/assignmentDetail?id=${new URL(page.url()).searchParams.get("id")}`;
      await visit(page, `${task}&tab=documents`);
      await untilShown(page, "已处理 2 / 2");

      await link(page, "测试市产业发展若干措施").click();
      await button(finding(page, "第一条"), "确认").click();
      await link(page, "下发工单").click();
      await button(page, "下发").click();
      await expectText(page.getByRole("alert"), "请选择本单位或下级单位");
      await expectAccessible(page);
      await page.getByLabel("承办单位", { exact: true }).selectOption({ label: "测试市商务局" });
      await button(page, "下发").click();
      await expectText(page, "工单已下发。");

      await visit(unitPage, "/workOrder?show=waiting");
      await expectAccessible(unitPage);
      await link(unitPage, "《测试市产业发展若干措施》整改").click();
      await expectText(unitPage, LOCAL_REWARD);
      await link(unitPage, "答复").click();
      await unitPage.getByLabel("处理情况").fill("已删去落户奖励。");
      await unitPage.getByLabel("修订", { exact: true }).check();
      await button(unitPage, "提交答复").click();
      await expectText(unitPage.getByRole("alert"), "处理方式为修订的，请上传修订后的文本");
      await expectAccessible(unitPage);
      await unitPage
        .getByLabel("修订后的文本")
        .setInputFiles([fileOf("修订.txt", `测试市产业发展若干措施\n第一条 ${LAWFUL}\n第二条 ${NAMED_SUPPLIER}`)]);
      await unitPage.getByLabel("佐证材料").setInputFiles([fileOf("会议纪要.txt", "同意修订")]);
      await unitPage.getByLabel("不涉及国家秘密").check();
      await button(unitPage, "提交答复").click();
      await expectText(unitPage, "答复已提交。");

      await visit(page, page.url());
      await untilShown(page, "已不再检出");
      await expectText(page.getByRole("region", { name: "修订文本复审" }), NAMED_SUPPLIER);
      await expectText(page, "已删去落户奖励。");
      await expectAccessible(page);
      expect(String((await downloadBy(page, () => link(page, "会议纪要.txt").click())).bytes)).toBe("同意修订");
      expect(String((await downloadBy(page, () => link(page, "修订.txt").click())).bytes)).toContain(LAWFUL);
      await link(page, "办结").click();
      await page.getByLabel("核查意见").fill("已按要求修订。");
      await page.getByLabel("督促修订或废止").check();
      await button(page, "办结").click();
      await expectText(page, "工单已办结。");

      await visit(page, task);
      await link(page, "生成报告").click();
      await button(page, "生成").click();
      await link(page, "修改文字").click();
      await page.getByLabel("下一步工作").fill("继续核实其余疑似问题。");
      await button(page, "保存").click();
      await expectText(page.getByRole("article"), "继续核实其余疑似问题。");
      await expectAccessible(page);
      await link(page, "起草案例").click();
      await link(page, "修改案例").click();
      await page.getByLabel("标题").fill("以落户奖励吸引企业迁入");
      await button(page, "保存").click();
      await page.getByRole("article", { name: "以落户奖励吸引企业迁入" }).waitFor();
      await expectAccessible(page);
      await link(page, "签发").click();
      await button(page, "签发").click();
      await expectText(page, "报告已签发。");

      const pdf = await downloadBy(page, () => link(page, "下载 PDF").click());
      expect(pdf.name).toBe("关于一季度抽查情况的报告.pdf");
      expect(await wordsIn(pdf)).toMatch(
        /共接收文件2份.*确认问题1个.*另有疑似问题1个.*已办结1件.*修订1件.*以落户奖励吸引企业迁入.*继续核实/,
      );

      await link(page, "获取免登录链接").click();
      const shared = await page.getByLabel("案例表").inputValue();
      const stranger = await open({ scripts });
      expect(await wordsIn({ bytes: await (await stranger.request.get(shared)).body() })).toContain(LOCAL_REWARD);
      await visit(stranger, `${shared}0`);
      await expectText(stranger, "下载链接无效。");
    },
    300_000,
  );

  it.each(BOTH_WAYS)(
    "records a complaint that the unit cannot trace, and schedules reports $way",
    async ({ scripts }) => {
      expectFailedRequests("400 /workOrder");
      const { reviewer, page, unitPage } = await offices(scripts);
      await visit(page, "/workOrder");
      await link(page, "举报受理").click();
      await link(page, "登记举报").click();
      await link(page, /^举报涉及本单位自身的/).click();
      // The page that is being left has the next two fields too.
      await page.getByLabel("标题").fill("限定参与商户问题");
      await page.getByLabel("举报人").fill("紫鸢尾商行");
      await page.getByLabel("举报内容").fill("紫鸢尾商行报名被拒。");
      await page.getByLabel("办理要求").fill("请说明为何拒绝紫鸢尾商行。");
      await page.getByLabel("承办单位", { exact: true }).selectOption({ label: "测试市商务局" });
      await page.getByLabel("附件").setInputFiles([fileOf("紫鸢尾的信.txt", "举报信")]);
      await button(page, "预览").click();
      await expectText(page.getByRole("article"), "请说明为何拒绝紫鸢尾商行。");
      await expectAccessible(page);
      await button(page, "返回修改").click();
      await page.getByLabel("紫鸢尾的信.txt").waitFor();
      await page.getByLabel("办理要求").fill("请说明报名条件。");
      await button(page, "预览").click();
      await expectText(page.getByRole("article"), "请说明报名条件。");
      expect(await page.getByRole("article").innerText()).not.toContain("紫鸢尾");
      expect((await reviewer.call(api.workOrders.list, {})).total).toBe(0);
      await button(page, "确认发送").click();
      await expectText(page, "紫鸢尾商行报名被拒。");
      await expectText(page, "紫鸢尾的信.txt");
      await expectAccessible(page);

      await link(page, "调整负责人或期限").click();
      await page.getByLabel("说明").fill("请抓紧办理。");
      await visit(unitPage, page.url());
      await button(unitPage, "签收").click();
      await expectText(unitPage, "已签收，此工单由您承办。");
      expect(await (await unitPage.reload()).text()).not.toContain("紫鸢尾");

      await button(page, "保存").click();
      await page.getByLabel("以我填写的内容为准").check();
      await button(page, "保存").click();
      await expectText(page.getByRole("region", { name: "办理记录" }), "请抓紧办理。");

      await link(page, "办结").click();
      await page.getByLabel("核查意见").fill("情况属实。");
      await page.getByLabel("经核查确认存在问题").check();
      await button(page, "预览").click();
      await expectText(page.getByRole("article"), "情况属实。");
      expect(await page.getByRole("article").innerText()).not.toContain("请抓紧办理");
      await button(page, "确认发送").click();
      await expectText(page, "工单已办结。");

      await visit(page, "/reports");
      await expectAccessible(page);
      await link(page, "定期报告设置").click();
      await page.getByLabel("月报").check();
      await page.getByLabel("文件有疑似问题时通知我").check();
      await button(page, "保存").click();
      await expectText(page, "设置已保存。");
      await expectAccessible(page);
      expect((await reviewer.call(api.profile.roleInfo, {})).userExt).toMatchObject({
        autoPushReport: "010",
        illFilePush: true,
      });
    },
  );
});
