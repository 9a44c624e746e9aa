import { expect, it } from "vitest";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { button, describeInBrowser, expectText, fileOf, link, useBrowser, visit } from "../support/browser.ts";
import { expectRefusal, PASSWORD, useProduct } from "../support/product.ts";
import { textOf } from "../support/reviewing.ts";

describeInBrowser("a complaint", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const { complaints, workOrders: orders } = api;
  const inDays = (days) => daysAfter(dayOf(new Date()), days);

  it("goes from the public form to its reply without scripts", async () => {
    const bureau = await product.institution({ name: "测试市监局" });
    const unit = await product.institution({ name: "测试商务局", parentId: bureau.id });
    const reviewer = await product.user(bureau, { roles: ["reviewer"], password: PASSWORD });
    const head = await product.user(unit, { roles: ["reviewer"] });
    await expectRefusal(head.call(complaints.send, { subject: "补贴", wording: "不公" }), "complaint.closed");
    await product.admin.call(complaints.setReceiver, { name: bureau.name });

    const visitor = await open({ scripts: false });
    await visit(visitor, "/portal/complaint");
    await visitor.getByLabel("政策措施及其制定单位").fill("汽车补贴办法");
    await visitor.getByLabel("举报内容").fill("紫鸢商行被拒之门外。");
    await visitor.getByLabel("附件").setInputFiles(fileOf("紫鸢.txt", "紫鸢商行的来信"));
    await button(visitor, "提交举报").click();
    const code = await visitor.locator("code").innerText();
    async function follow() {
      await visitor.getByLabel("查询码").fill(code.toLowerCase());
      await button(visitor, "查询进展").click();
    }

    const page = await open({ scripts: false, as: reviewer.userName });
    async function step(name, text) {
      await visit(page, "/todo");
      await page.getByRole("link", { name: /汽车补贴办法/ }).click();
      await link(page, name).click();
      if (!text) return;
      await page.getByLabel("告知举报人的内容").fill(text);
      await button(page, "保存").click();
      await expectText(page, "已保存");
    }
    await step("要求补正", "请提供文号。");
    await follow();
    await visitor.getByLabel("补正内容").fill("商发1号");
    await button(visitor, "提交补正").click();
    await expectText(visitor, "已补正");
    const [{ id: complaintId }] = (await reviewer.call(complaints.list, {})).records;
    await expectRefusal(head.call(complaints.get, { id: complaintId }), "record.notFound");
    const early = { id: complaintId, text: "逾期", ground: "uncompleted" };
    await expectRefusal(reviewer.call(complaints.decline, early), "complaint.notLapsed");

    await step("受理并下发工单");
    await page.locator("[name=title]").fill("补贴核查");
    await page.locator("[name=request]").fill("请说明情况。");
    await page.locator("[name=unitId]").selectOption(unit.id);
    await page.locator("main button.button-primary").click();
    await page.locator("button[value=send]").click();
    await expectText(page, "紫鸢.txt");
    const id = new URL(page.url()).searchParams.get("id");

    const extension = { id, step: "extended", day: inDays(90), text: "内部：复杂", official: "内部局长" };
    await reviewer.call(orders.moveComplaint, extension);
    expect((await reviewer.call(orders.get, { id })).history.at(-1).official).toBe("内部局长");
    const urging = { id, kind: "interviewed", day: inDays(3), official: "商务局局长", text: "内部会议室" };
    await expectRefusal(reviewer.call(orders.urge, urging), "order.notOverdue");
    await product.platform.db.update(workOrders).set({ dueOn: inDays(-1) });
    await reviewer.call(orders.urge, urging);
    const seen = await head.call(orders.get, { id });
    expect(JSON.stringify(seen)).not.toMatch(/紫鸢|商发|内部局长/);
    const letter = await textOf(head.download(orders.downloadLetter, { id: seen.history.at(-1).id, format: "docx" }));
    expect(letter).toContain("约谈你单位负责人商务局局长");
    await reviewer.call(orders.close, { id, version: 1, overwrite: true, outcome: 2, text: "内部结论" });

    await step("答复举报人", "经核查属实，已督促修订。");
    await follow();
    await expectText(visitor, "经核查属实，已督促修订。");
    expect(await visitor.content()).not.toMatch(/内部|补贴核查/);
    expect(new URL(visitor.url()).search).toBe("");
  });
});
