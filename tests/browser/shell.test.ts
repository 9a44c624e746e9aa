import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectText,
  fileOf,
  link,
  settled,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { policyText, reviewed } from "../support/documents.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { upload } from "../support/quick-review.ts";

const DOT = Buffer.from("47494638396101000100800000000000ffffff2c00000000010001000002024401003b", "hex");

describeInBrowser("the shell", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const newUser = async (fields = {}) => product.user(await product.institution(), { password: PASSWORD, ...fields });

  it("names the fault that a proxy reports, and keeps what was typed", async () => {
    const page = await open({ scripts: true, as: (await newUser()).userName });
    const text = page.getByRole("textbox", { name: "What do you want" });
    await link(page, "Feedback").click();
    await text.fill("重启时写的");
    await settled(page);
    page.removeAllListeners("console");
    let status = 503;
    await page.route(/_data=/, (route) => route.fulfill({ status, contentType: "text/html", body: "<h1>nginx</h1>" }));
    await button(page, "Send feedback").click();
    await expectText(page.getByRole("alert"), "Service lost");
    expect(await text.inputValue()).toBe("重启时写的");

    status = 502;
    await link(page, "Help").click();
    await expectText(page.getByRole("main"), "Network error");
  });

  it.each(BOTH_WAYS)("carries feedback from a page to the administrator and back $way", async ({ scripts }) => {
    const user = await newUser();
    const page = await open({ scripts, as: user.userName });
    await link(page, "Feedback").click();
    await page.getByLabel("Screenshot").setInputFiles(fileOf("截图.gif", DOT));
    await button(page, "Send feedback").click();
    await expectText(page.getByRole("alert"), "Please say what you want to tell us");
    await page.getByLabel("A suggestion").check();
    await page.getByRole("textbox", { name: "What do you want" }).fill(`来自 ${user.userName}`);
    expect(await page.getByLabel("Keep 截图.gif attached").count()).toBe(scripts ? 0 : 1);
    await button(page, "Send feedback").click();
    await expectText(page, "Your feedback was sent.");
    await expectAccessible(page);

    const admin = await open({ scripts, as: "admin" });
    await visit(admin, "/feedbackInbox?show=open");
    const note = admin.getByRole("listitem").filter({ hasText: user.userName });
    await expectText(note, "/increment");
    await note.getByText("The screenshot", { exact: true }).click();
    await expect.poll(async () => (await note.getByRole("img").boundingBox())?.width).toBe(3);
    await expectAccessible(admin);
    await note.getByLabel("Answer").fill("已采纳");
    await button(note, "Send the answer").click();
    await expectText(admin, "The answer was saved.");

    await reviewed(user);
    await visit(page, "/message");
    await expectText(page.getByRole("banner"), "2 unread");
    await expectAccessible(page);
    await page.getByLabel(/Select.*has findings/).check();
    await button(page, "Mark selected as read").click();
    await expectText(page.getByRole("banner"), "1 unread");
    await button(page, "Your feedback has been answered.").click();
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
    await expectText(watching.getByRole("banner"), "1 unread");
    await expectText(watching, "has findings");
    expect(sockets).toHaveLength(2);
  });

  it.each(BOTH_WAYS)("lets the root administrator set the site up $way", async ({ scripts }) => {
    await product.admin.call(api.site.setSystemName, {});
    const page = await open({ scripts, as: "admin" });
    const card = (name) => page.getByRole("region", { name, exact: true });
    const name = scripts ? "乙" : "甲";

    await visit(page, "/setSystem/regions");
    await page.getByLabel("Region above it").fill("朝阳区");
    if (scripts) {
      await button(card("The portal's default city"), "Save").click();
      await expectText(card("Regions of your own"), "has not been sent yet");
    }
    await page.getByLabel("Name", { exact: true }).fill(`${name}开发区`);
    await button(page, "Add the region").click();
    await expectText(page.getByRole("alert"), "Add the region above it");
    if (scripts) {
      await button(card("Regions of your own"), "Pick from the list").click();
      await page.getByLabel("Province").selectOption("浙江省");
      await page.getByLabel("Within 浙江省").selectOption("宁波市");
      await expectAccessible(page);
      await button(page, "Use this region").click();
    } else await page.getByRole("textbox", { name: "Region above it" }).fill("宁波");
    await button(page, "Add the region").click();
    await expectText(page, `浙江省/宁波市/${name}开发区`);

    await link(page, "Themes").click();
    await link(page.getByRole("row", { name: "Every other host" }), "Edit").click();
    await page.getByLabel("English title").fill(`Review ${name}`);
    await page.getByLabel("Preset kind").selectOption("tender");
    await expectAccessible(page);
    await button(page, "Save").click();
    await expectText(page.getByRole("banner"), `Review ${name}`);

    await link(page, "Dictionaries and contact").click();
    await page.getByLabel("Telephone").fill(`0571-1234567${Number(scripts)}`);
    await button(page, "Save").click();
    await expectText(page, `0571-1234567${Number(scripts)}`);
    await page.getByLabel("Picture").setInputFiles(fileOf("码.gif", scripts ? DOT.subarray(0, 8) : DOT));
    await Promise.all([
      page.waitForResponse((response) => response.request().method() === "POST"),
      button(page, "Upload the QR code").click(),
    ]);
    await page.getByRole("listitem").filter({ hasText: "WeCom" }).waitFor();
    await expectAccessible(page);
    await visit(page, "/contact");
    await page.getByRole("img", { name: scripts ? "load failed" : "WeCom QR code" }).waitFor();
    await expectAccessible(page);

    await visit(page, "/setSystem");
    await page.getByLabel("Your institution's system title").fill(`${name}局系统`);
    await button(card("Preferences"), "Save").click();
    await expect.poll(() => page.title()).toBe(`Settings - ${name}局系统`);
    await expectAccessible(page);
    await link(page, "Quick review").click();
    expect(await page.getByLabel("Kind of document").inputValue()).toBe("tender");
    await button(page, "中文").click();
    await page.getByRole("heading", { name: "快速审查" }).waitFor();
  });

  it("shows one error at a time for five seconds, and an overlay only for slow work", async () => {
    const user = await newUser();
    const { id } = await reviewed(user);
    const page = await open({ as: user.userName });
    await page.clock.install();
    await visit(page, "/increment");
    await page.clock.pauseAt(Date.now() + 60_000);
    await user.call(api.files.remove, { id });

    let release;
    await page.route(/increment\?_data/, (route) => (release = () => route.continue()), { times: 1 });
    await button(page, "Analyse again").click();
    await expect.poll(() => release).toBeDefined();
    await page.clock.runFor(400);
    expect(await page.getByText("Sending…").count()).toBe(0);
    await page.clock.runFor(200);
    await expectText(page, "Sending…");
    await release();

    const notification = page.getByRole("alert");
    await link(notification, "Reload").waitFor();
    await page.clock.runFor(4000);
    expect(await notification.count()).toBe(1);
    await page.clock.runFor(1100);
    await notification.waitFor({ state: "detached" });
  });

  it("keeps its colours and language when the portal cannot be reached", async () => {
    const page = await open();
    await visit(page, "/404");
    const colour = () => page.getByRole("banner").evaluate((banner) => getComputedStyle(banner).backgroundColor);
    const before = await colour();
    await page.route(/feedback\?.*_data/, (route) => route.fulfill({ status: 500, body: "Down" }));
    await link(page, "Feedback").click();
    await expectText(page, "Something went wrong");
    expect(await colour()).toBe(before);
  });

  it("keeps an error as a banner without scripts", async () => {
    const user = await newUser();
    const { id } = await reviewed(user);
    const page = await open({ scripts: false, as: user.userName });
    await user.call(api.files.remove, { id });
    await button(page, "Analyse again").click();
    await expectText(page.getByRole("alert"), "This record was not found");
  });

  it("remembers a list's filters, and loads afresh for a new release or a lost script", async () => {
    const page = await open({ as: (await newUser()).userName });
    let loads = 0;
    page.on("load", () => loads++);
    const toMessages = () =>
      page
        .getByRole("link", { name: "Messages" })
        .click()
        .then(() => expectText(page, "No messages"));
    await page.getByLabel("Risk", { exact: true }).selectOption("low");
    await button(page, "Search").click();
    await expectText(page, "Nothing matches");
    await page.route(/version\.json\?t=\d+/, (route) => route.fulfill({ json: { version: "newer" } }), { times: 1 });
    await Promise.all([page.waitForResponse(/version\.json/), toMessages()]);
    expect(loads).toBe(0);
    await link(page, "Quick review").click();
    await expect.poll(() => loads).toBe(1);
    expect(new URL(page.url()).searchParams.get("risk")).toBe("low");

    await settled(page);
    page.removeAllListeners("console");
    await page.route(/assets\/route-/, (route) => route.abort(), { times: 1 });
    await toMessages();
    expect(loads).toBeGreaterThan(1);
  });
});
