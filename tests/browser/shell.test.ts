import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFailedRequests,
  expectText,
  fileOf,
  link,
  settled,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { policyText, reviewed } from "../support/documents.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { finding, upload } from "../support/quick-review.ts";

const DOT = Buffer.from("47494638396101000100800000000000ffffff2c00000000010001000002024401003b", "hex");

describeInBrowser("the shell", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const newUser = async (fields = {}) => product.user(await product.institution(), { password: PASSWORD, ...fields });

  it("names the fault that a proxy reports, and keeps what was typed", async () => {
    expectFailedRequests("503 /feedback", "502 /help");
    const page = await open({ scripts: true, as: (await newUser()).userName });
    const text = page.getByRole("textbox", { name: "反馈内容" });
    await link(page, "意见反馈").click();
    await text.fill("重启时写的");
    await settled(page);
    let status = 503;
    await page.route(/_data=/, (route) => route.fulfill({ status, contentType: "text/html", body: "<h1>nginx</h1>" }));
    await button(page, "提交反馈").click();
    await expectText(page.getByRole("alert"), "服务丢失");
    expect(await text.inputValue()).toBe("重启时写的");

    status = 502;
    await link(page, "使用帮助").click();
    await expectText(page.getByRole("main"), "网络错误");
  });

  it.each(BOTH_WAYS)("carries feedback from a page to the administrator and back $way", async ({ scripts }) => {
    expectFailedRequests("400 /feedback");
    const user = await newUser();
    const page = await open({ scripts, as: user.userName });
    await link(page, "意见反馈").click();
    await page.getByLabel("截图").setInputFiles(fileOf("截图.gif", DOT));
    await button(page, "提交反馈").click();
    await expectText(page.getByRole("alert"), "请填写反馈内容");
    await page.getByLabel("功能建议").check();
    await page.getByRole("textbox", { name: "反馈内容" }).fill(`来自 ${user.userName}`);
    expect(await page.getByLabel("仍附上 截图.gif").count()).toBe(scripts ? 0 : 1);
    await button(page, "提交反馈").click();
    await expectText(page, "反馈已提交");
    await expectAccessible(page);

    const admin = await open({ scripts, as: "admin" });
    await visit(admin, "/feedbackInbox?show=open");
    const note = admin.getByRole("listitem").filter({ hasText: user.userName });
    await expectText(note, "/increment");
    await note.getByText("反馈截图", { exact: true }).click();
    await expect.poll(async () => (await note.getByRole("img").boundingBox())?.width).toBe(3);
    await expectAccessible(admin);
    await note.getByLabel("答复").fill("已采纳");
    await button(note, "发送答复").click();
    await expectText(admin, "答复已保存。");

    await reviewed(user);
    await visit(page, "/message");
    await expectText(page.getByRole("banner"), "2 条未读");
    await expectAccessible(page);
    await page.getByLabel(/选择.*有疑似问题/).check();
    await button(page, "将所选标为已读").click();
    await expectText(page.getByRole("banner"), "1 条未读");
    await button(page, "您的意见反馈已有答复。").click();
    await expectText(page, "已采纳");
    expect(await user.call(api.messages.unreadCount, {})).toBe(0);
  });

  it("brings a message to a second browser without a reload, and again after the socket was lost", async () => {
    const { userName } = await newUser();
    const [uploading, watching] = [await open({ as: userName }), await open({ as: userName })];
    const sockets = [];
    await watching.routeWebSocket(/websocket/, (socket) => sockets.push(socket.connectToServer()));
    await visit(watching, "/message");
    await expect.poll(() => sockets.length).toBe(1);
    await sockets[0].close();
    await expect.poll(() => sockets.length).toBe(2);

    await upload(uploading, [fileOf("措施.txt", policyText())]);
    await expectText(watching.getByRole("banner"), "1 条未读");
    await expectText(watching, "有疑似问题");
    expect(sockets).toHaveLength(2);
  });

  it.each(BOTH_WAYS)("lets the root administrator set the site up $way", async ({ scripts }) => {
    expectFailedRequests("400 /setSystem/regions");
    await product.admin.call(api.site.setSystemName, {});
    const page = await open({ scripts, as: "admin" });
    const card = (name) => page.getByRole("region", { name, exact: true });
    const name = scripts ? "乙" : "甲";

    await visit(page, "/setSystem/regions");
    await page.getByLabel("上级地区").fill("朝阳区");
    if (scripts) {
      await button(card("门户的默认地区"), "保存").click();
      await expectText(card("自定义地区"), "尚未提交");
    }
    await page.getByLabel("名称", { exact: true }).fill(`${name}开发区`);
    await button(page, "添加地区").click();
    await expectText(page.getByRole("alert"), "请写明上级地区");
    if (scripts) {
      await button(card("自定义地区"), "从列表中选择").click();
      await page.getByLabel("省级地区").selectOption("浙江省");
      await page.getByLabel("浙江省的下级地区").selectOption("宁波市");
      await expectAccessible(page);
      await button(page, "使用此地区").click();
    } else await page.getByRole("textbox", { name: "上级地区" }).fill("宁波");
    await button(page, "添加地区").click();
    await expectText(page, `浙江省/宁波市/${name}开发区`);

    await link(page, "主题").click();
    await link(page.getByRole("row", { name: "其他所有域名" }), "修改").click();
    await page.getByLabel("英文名称").fill(`Review ${name}`);
    await page.getByLabel("预选的文件类别").selectOption("tender");
    await expectAccessible(page);
    await button(page, "保存").click();
    await expect.poll(() => page.getByRole("dialog").count()).toBe(0);
    await button(page, "English").click();
    await expectText(page.getByRole("banner"), `Review ${name}`);
    await button(page, "中文").click();
    await button(page, "English").waitFor();

    await link(page, "字典与客服").click();
    await page.getByLabel("客服电话").fill(`0571-1234567${Number(scripts)}`);
    await button(page, "保存").click();
    await expectText(page, `0571-1234567${Number(scripts)}`);
    await page.getByLabel("图片").setInputFiles(fileOf("码.gif", scripts ? DOT.subarray(0, 8) : DOT));
    await Promise.all([
      page.waitForResponse((response) => response.request().method() === "POST"),
      button(page, "上传二维码").click(),
    ]);
    await page.getByRole("listitem").filter({ hasText: "企业微信" }).waitFor();
    await expectAccessible(page);
    await visit(page, "/contact");
    await page.getByRole("img", { name: scripts ? "加载失败" : "企业微信二维码" }).waitFor();
    await expectAccessible(page);

    await visit(page, "/setSystem");
    await page.getByLabel("本单位的系统名称").fill(`${name}局系统`);
    await button(card("常用设置"), "保存").click();
    await expect.poll(() => page.title()).toBe(`系统设置 - ${name}局系统`);
    await expectAccessible(page);
    await link(page, "快速审查").click();
    expect(await page.getByLabel("文件类别").inputValue()).toBe("tender");
  });

  it.each(BOTH_WAYS)("speaks English to a browser that asks for it, until told otherwise $way", async ({ scripts }) => {
    const user = await newUser();
    const { id } = await reviewed(user);
    const page = await open({ scripts, as: user.userName, locale: "en-GB" });
    await button(page, "Start the review").waitFor();
    await visit(page, `/detail?id=${id}`);
    await expectText(finding(page, "第一条"), "High risk");
    expect(await page.locator("html").getAttribute("lang")).toMatch(/^en/);
    await expectAccessible(page);
    await button(page, "中文").click();
    await page.getByRole("heading", { name: "疑似问题", exact: true }).waitFor();
  });

  it("shows one error at a time for five seconds, and an overlay only for slow work", async () => {
    expectFailedRequests("404 /increment");
    const user = await newUser();
    const { id } = await reviewed(user);
    const page = await open({ as: user.userName });
    await page.clock.install();
    await visit(page, "/increment");
    await page.clock.pauseAt(Date.now() + 60_000);
    await user.call(api.files.remove, { id });

    let release;
    await page.route(/increment\?_data/, (route) => (release = () => route.continue()), { times: 1 });
    await button(page, "重新分析").click();
    await expect.poll(() => release).toBeDefined();
    await page.clock.runFor(400);
    expect(await page.getByText("正在提交…").count()).toBe(0);
    await page.clock.runFor(200);
    await expectText(page, "正在提交…");
    await release();

    const notification = page.getByRole("alert");
    await link(notification, "重新加载").waitFor();
    await page.clock.runFor(4000);
    expect(await notification.count()).toBe(1);
    await page.clock.runFor(1100);
    await notification.waitFor({ state: "detached" });
  });

  it("keeps its colours and language when the portal cannot be reached", async () => {
    expectFailedRequests("404 /404", "500 /feedback");
    const page = await open();
    await visit(page, "/404");
    const colour = () => page.getByRole("banner").evaluate((banner) => getComputedStyle(banner).backgroundColor);
    const before = await colour();
    await page.route(/feedback\?.*_data/, (route) => route.fulfill({ status: 500, body: "下移" }));
    await link(page, "意见反馈").click();
    await expectText(page, "出错了");
    expect(await colour()).toBe(before);
  });

  it("keeps an error as a banner without scripts", async () => {
    expectFailedRequests("404 /increment");
    const user = await newUser();
    const { id } = await reviewed(user);
    const page = await open({ scripts: false, as: user.userName });
    await user.call(api.files.remove, { id });
    await button(page, "重新分析").click();
    await expectText(page.getByRole("alert"), "找不到这条记录");
  });

  it("remembers a list's filters, and loads afresh for a new release or a lost script", async () => {
    expectFailedRequests(/^ERR_FAILED \/assets\/route-/);
    const page = await open({ as: (await newUser()).userName });
    let loads = 0;
    page.on("load", () => loads++);
    const toMessages = () =>
      page
        .getByRole("link", { name: "消息" })
        .click()
        .then(() => expectText(page, "没有消息"));
    await page.getByLabel("风险", { exact: true }).selectOption("low");
    await button(page, "查询").click();
    await expectText(page, "没有符合条件的记录");
    await page.route(/version\.json\?t=\d+/, (route) => route.fulfill({ json: { version: "newer" } }), { times: 1 });
    await Promise.all([page.waitForResponse(/version\.json/), toMessages()]);
    expect(loads).toBe(0);
    await link(page, "快速审查").click();
    await expect.poll(() => loads).toBe(1);
    expect(new URL(page.url()).searchParams.get("risk")).toBe("low");

    await settled(page);
    // Remix logs the script that it could not load.
    page.context().removeAllListeners("console");
    await page.route(/assets\/route-/, (route) => route.abort(), { times: 1 });
    await toMessages();
    expect(loads).toBeGreaterThan(1);
  });
});
