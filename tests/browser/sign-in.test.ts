import { TOTP } from "otpauth";
import { beforeAll, beforeEach, expect, it } from "vitest";
import { endSessionsOf } from "#api/identity/accounts/index.ts";
import { parseProxies } from "#contract/proxies.ts";
import {
  allowFailedRequests,
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFailedRequests,
  expectFocus,
  expectText,
  link,
  settled,
  signIn,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { policyText } from "../support/documents.ts";
import { withProvider } from "../support/oidc.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";
import { ageCodes, newPhone, otherThan, useSmsServer } from "../support/sms.ts";

describeInBrowser("signing in", () => {
  const gateway = useSmsServer();
  const product = useProduct({ withPortal: true, env: gateway.env });
  const open = useBrowser(product);
  // A page that is open when its login ends may still ask for its messages.
  beforeEach(() => allowFailedRequests("401 /inbox", /^WebSocket /));
  let office;
  beforeAll(async () => {
    office = await product.institution();
  });

  const member = (fields = {}) => product.user(office, { password: PASSWORD, phone: newPhone(), ...fields });
  const field = (page, label) => page.getByRole("textbox", { name: label, exact: true });
  const expectFault = (page, text) => expectText(page.getByRole("alert"), text);
  const arriveAt = (page, path) => page.waitForURL(({ pathname }) => pathname === path).then(() => settled(page));

  async function fill(page, values) {
    for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
  }

  async function enter(page, values) {
    await fill(page, values);
    await page.keyboard.press("Enter");
  }

  async function askForCode(page, phone) {
    await enter(page, { 手机号: phone });
    await expectText(page, "发送成功");
    await expectFocus(field(page, "验证码"));
    return gateway.codeFor(phone);
  }

  const twice = (password) => ({ 新密码: password, 确认新密码: password });

  it.each(BOTH_WAYS)("registers by SMS, sets a password and changes the phone, $way", async ({ scripts }) => {
    expectFailedRequests("400 /portal");
    const [page, phone, another] = [await open({ scripts }), newPhone(), newPhone()];
    await visit(page, "/portal?login=password&next=/changePsd");
    expect(await page.getByRole("checkbox").count()).toBe(0);
    await link(page, "短信登录/注册").click();
    await button(page, "获取验证码").click();
    await expectFault(page, "请输入手机号");
    await enter(page, { 手机号: "12345" });
    await expectFault(page, "请输入正确的手机号");
    await enter(page, { 手机号: phone, 验证码: "123456" });
    await expectFault(page, "尚未发送");
    await fill(page, { 验证码: "" });

    const code = await askForCode(page, phone);
    expect(await page.locator("body").innerText()).not.toMatch(new RegExp(`\\b${code}\\b`));
    if (scripts) {
      const label = await button(page, /^\d+ 秒后重发$/).innerText();
      await button(page, label).waitFor({ state: "detached" });
      expect(await button(page, /^\d+ 秒后重发$/).isDisabled()).toBe(true);
    } else {
      await button(page, "重新获取").click();
      await expectFault(page, /请 \d+ 秒后再获取/);
    }
    await enter(page, { 验证码: "123" });
    await expectFault(page, "请输入 6 位验证码");
    await enter(page, { 验证码: otherThan(code) });
    await expectFault(page, "验证码不正确");
    await expectAccessible(page);
    await enter(page, { 验证码: code });

    await arriveAt(page, "/setPsd");
    await expectAccessible(page);
    const [userName] = (await page.getByRole("main").innerText()).match(/user\d{8}/);
    await enter(page, twice("Chosen123"));
    await expectText(page, `密码已设置，请用用户名 ${userName} 登录。`);
    await signIn(page, userName, "Chosen123");

    await visit(page, "/setPhone");
    await enter(page, { 验证码: await askForCode(page, another), 当前密码: "Chosen123" });
    await expectText(page, `当前手机号为 139****${another.slice(-4)}。`);
    await expectAccessible(page);
  });

  it.each(BOTH_WAYS)("resets a password, changes it, and returns after expiry, $way", async ({ scripts }) => {
    expectFailedRequests("400 /portal", "400 /changePsd");
    const [page, user] = [await open({ scripts }), await member()];
    await visit(page, "/login");
    await enter(page, { 用户名: "ab" });
    await expectFault(page, "用户名长度为 3 到 25 个字符");
    await expectFault(page, "请输入密码");
    await link(page, "忘记密码？").click();
    await link(page, "返回登录").click();
    await expectFocus(field(page, "用户名"));
    await link(page, "忘记密码？").click();

    await enter(page, {
      验证码: await askForCode(page, user.phone),
      ...twice("short"),
      确认新密码: "x",
    });
    await expectFault(page, "密码不符合规则");
    await expectFault(page, "两次输入的密码不一致");
    await expectAccessible(page);
    if (!scripts) expect(await field(page, "新密码").inputValue()).toBe("");
    await enter(page, twice("Another12"));
    await expectText(page, "密码重置成功");
    await enter(page, { 用户名: user.userName, 密码: "Another12" });
    await arriveAt(page, "/todo");

    await endSessionsOf(product.db, user.id);
    await visit(page, "/changePsd?from=here");
    await expectText(page, "登录已过期，请重新登录");
    await enter(page, { 用户名: user.userName, 密码: "Another12" });
    await arriveAt(page, "/changePsd");
    expect(new URL(page.url()).search).toBe("?from=here");

    await enter(page, { 当前密码: PASSWORD, ...twice("Third1234") });
    await expectFault(page, "当前密码不正确");
    await expectAccessible(page);
    await enter(page, { 当前密码: "Another12", ...twice("Third1234") });
    await expectText(page, "密码已修改");
    await enter(page, { 用户名: user.userName, 密码: "Third1234" });
    await arriveAt(page, "/todo");
  });

  it.each(BOTH_WAYS)("keeps a form that is sent after expiry, and sends it again, $way", async ({ scripts }) => {
    expectFailedRequests("401 /increment");
    const user = await member();
    const page = await open({ scripts, as: user.userName });
    await visit(page, "/increment?tab=paste");
    await page.locator("textarea").fill(policyText());
    await page.getByLabel("不涉及国家秘密").check();
    await endSessionsOf(product.db, user.id);
    const send = () => page.getByRole("main").getByRole("button").first().click();
    await send();
    await expectFault(page, "登录已过期，请重新登录");
    expect(await page.locator("textarea").inputValue()).toBe(policyText());

    const [tab] = await Promise.all([page.context().waitForEvent("page"), link(page, "在新标签页登录").click()]);
    await enter(tab, { 用户名: user.userName, 密码: PASSWORD });
    await arriveAt(tab, "/todo");
    await tab.close();
    await send();
    await arriveAt(page, "/detail");
  });

  it.each(BOTH_WAYS)("declines one QR code on a phone and confirms the next, $way", async ({ scripts }) => {
    if (!scripts) expectFailedRequests("400 /portal");
    const user = await member({ displayName: "扫码的人" });
    const [desk, phone] = [await open({ scripts }), await open({ scripts, viewport: { width: 390, height: 800 } })];
    const shown = () => desk.locator("code").textContent();
    const proceed = () => scripts || button(desk, "我已在手机上确认").click();
    await visit(desk, "/portal?login=qr&next=/setPhone");
    await expectAccessible(desk);
    const first = await shown();

    await visit(phone, first);
    await enter(phone, { 用户名: user.userName, 密码: PASSWORD });
    await arriveAt(phone, "/scan");
    await expectText(phone, await desk.getByRole("dialog").locator("strong").innerText());
    await expectText(phone, "Chrome · ");
    await expectAccessible(phone);
    await proceed();
    await expectText(desk, scripts ? "已扫码，请在手机上确认。" : "尚未在手机上确认");
    await button(phone, "拒绝").click();
    await expectText(phone, "那台电脑不会登录");
    await proceed();
    await expectText(desk, "已在手机上拒绝本次登录。");
    if (scripts) await link(desk, "刷新二维码").click();
    await expect.poll(shown).not.toBe(first);

    await visit(phone, first);
    await expectText(phone, "二维码已失效");
    await visit(phone, await shown());
    await button(phone, "确认登录").click();
    await expectText(phone, "请回到电脑上继续");
    await proceed();
    await arriveAt(desk, "/setPhone");
    await expectText(desk, "扫码的人");
  });

  it.each(BOTH_WAYS)("asks for a code after the password, on /login and remembering, $way", async ({ scripts }) => {
    withSettings(product, { SMS_SECOND_FACTOR: true, PORTAL_MODE: "login", REMEMBER_ME_DAYS: 7 });
    const [page, user, phone] = [await open({ scripts }), await member({ phone: null }), newPhone()];
    const daysKept = async () => {
      const { expires } = (await page.context().cookies()).find(({ name }) => name === "fr_session");
      return Math.max(0, Math.round((expires - Date.now() / 1000) / 86_400));
    };
    await visit(page, "/login?login=sms");
    await expectText(page, "同时验证密码和短信验证码");
    await link(page, "密码登录").click();
    await enter(page, { 用户名: user.userName, 密码: PASSWORD });
    await expectText(page, "此账号尚未绑定手机号");
    await enter(page, { 验证码: await askForCode(page, phone) });
    await arriveAt(page, "/todo");
    expect(await daysKept()).toBe(0);

    await page.context().clearCookies();
    await ageCodes(product.db, phone, 60);
    await visit(page, "/");
    await page.getByLabel("7 天内自动登录").check();
    await enter(page, { 用户名: user.userName, 密码: PASSWORD });
    await expectText(page, "请输入手机 139****");
    await expectFocus(field(page, "验证码"));
    await expectAccessible(page);
    await enter(page, { 验证码: gateway.codeFor(phone) });
    await arriveAt(page, "/todo");
    expect(await daysKept()).toBe(7);
  });

  it("changes an expired password, sets up an app, and comes back by single sign-on, without scripts", async () => {
    withSettings(product, { PASSWORD_MAX_DAYS: 90, AUTHENTICATOR_ROLES: ["expert"] });
    await withProvider(product, "staff-7");
    const user = await member({ roles: ["expert"], passwordSetAt: new Date(0) });
    const page = await open({ scripts: false });
    await signIn(page, user.phone);
    await expectText(page, "请先修改密码");
    await enter(page, { 当前密码: PASSWORD, ...twice("Second222") });
    await expectText(page, "密码已修改");
    await signIn(page, user.userName, "Second222");
    await expectText(page, "须使用身份验证器");
    const secret = (await page.locator("code").innerText()).replaceAll(" ", "");
    await enter(page, { 动态码: new TOTP({ secret }).generate(), 当前密码: "Second222" });
    const recoveryCode = await page.getByRole("list", { name: "恢复码" }).getByRole("listitem").first().innerText();
    expect(await page.getByText("须使用身份验证器").count()).toBe(0);
    await link(page, "我已保存，继续").click();
    await arriveAt(page, "/todo");

    await page.context().clearCookies();
    await visit(page, "/portal?login=password&next=/message");
    await link(page, "统一身份认证登录").click();
    await expectText(page, "请将身份标识 staff-7 告知");
    const desk = await open({ scripts: false, as: "admin" });
    await visit(desk, `/userDetail?id=${user.id}`);
    await link(desk, "关联统一身份").click();
    await enter(desk, { 身份标识: "staff-7" });
    await expectText(desk, "统一身份标识：staff-7");
    await link(page, "统一身份认证登录").click();
    await enter(page, { 动态码: recoveryCode });
    await arriveAt(page, "/message");

    withSettings(product, { STAFF_NETWORKS: parseProxies("192.0.2.0/24") });
    await visit(page, "/message");
    await arriveAt(page, "/portal");
    await visit(page, "/portal?login=password");
    expectFailedRequests("400 /portal");
    await enter(page, { 用户名: user.userName, 密码: "Second222" });
    await expectText(page, "只能在指定的办公网络内");
  });

  it.each(BOTH_WAYS)("says so where no gateway is set, $way", async ({ scripts }) => {
    withSettings(product, { SMS_GATEWAY: undefined });
    const page = await open({ scripts });
    for (const view of ["sms", "forgot"]) {
      await visit(page, `/portal?login=${view}`);
      await expectText(page, "本系统未开通短信服务");
      await link(page, "使用密码登录").click();
      await expectFocus(field(page, "用户名"));
    }
  });
});
