import { beforeAll, expect, it } from "vitest";
import { endSessionsOf } from "#api/identity/accounts/index.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFocus,
  expectText,
  link,
  settled,
  signIn,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { policyText } from "../support/documents.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";
import { ageCodes, newPhone, otherThan, useSmsServer } from "../support/sms.ts";

describeInBrowser("signing in", () => {
  const gateway = useSmsServer();
  const product = useProduct({ withPortal: true, env: gateway.env });
  const open = useBrowser(product);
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
    await enter(page, { "Phone number": phone });
    await expectText(page, "Sent successfully");
    await expectFocus(field(page, "SMS code"));
    return gateway.codeFor(phone);
  }

  const twice = (password) => ({ "New password": password, "Repeat the password": password });

  it.each(BOTH_WAYS)("registers by SMS, sets a password and changes the phone, $way", async ({ scripts }) => {
    const [page, phone, another] = [await open({ scripts }), newPhone(), newPhone()];
    await visit(page, "/portal?login=password&next=/changePsd");
    expect(await page.getByRole("checkbox").count()).toBe(0);
    await link(page, "By SMS, or register").click();
    await button(page, "Send code").click();
    await expectFault(page, "Please enter phone number");
    await enter(page, { "Phone number": "12345" });
    await expectFault(page, "Please enter correct phone number");
    await enter(page, { "Phone number": phone, "SMS code": "123456" });
    await expectFault(page, "none was sent");
    await fill(page, { "SMS code": "" });

    const code = await askForCode(page, phone);
    expect(await page.locator("body").innerText()).not.toMatch(new RegExp(`\\b${code}\\b`));
    if (scripts) {
      const label = await button(page, /^Again in \d+ s$/).innerText();
      await button(page, label).waitFor({ state: "detached" });
      expect(await button(page, /^Again in \d+ s$/).isDisabled()).toBe(true);
    } else {
      await button(page, "Send again").click();
      await expectFault(page, /Wait \d+ s before asking/);
    }
    await enter(page, { "SMS code": "123" });
    await expectFault(page, "Please enter 6-digit code");
    await enter(page, { "SMS code": otherThan(code) });
    await expectFault(page, "The code is not right");
    await expectAccessible(page);
    await enter(page, { "SMS code": code });

    await arriveAt(page, "/setPsd");
    await expectAccessible(page);
    const [userName] = (await page.getByRole("main").innerText()).match(/user\d{8}/);
    await enter(page, twice("Chosen123"));
    await expectText(page, `Your password is set. Sign in as ${userName}.`);
    await signIn(page, userName, "Chosen123");

    await visit(page, "/setPhone");
    await enter(page, { "SMS code": await askForCode(page, another), "Current password": "Chosen123" });
    await expectText(page, `Your phone number is 139****${another.slice(-4)}.`);
    await expectAccessible(page);
  });

  it.each(BOTH_WAYS)("resets a password, changes it, and returns after expiry, $way", async ({ scripts }) => {
    const [page, user] = [await open({ scripts }), await member()];
    await visit(page, "/login");
    await enter(page, { "User name": "ab" });
    await expectFault(page, "User name must be 3 to 25 characters");
    await expectFault(page, "Please enter password");
    await link(page, "Forgot password?").click();
    await link(page, "Back to sign in").click();
    await expectFocus(field(page, "User name"));
    await link(page, "Forgot password?").click();

    await enter(page, {
      "SMS code": await askForCode(page, user.phone),
      ...twice("short"),
      "Repeat the password": "x",
    });
    await expectFault(page, "Password does not meet rules");
    await expectFault(page, "The two passwords differ");
    await expectAccessible(page);
    if (!scripts) expect(await field(page, "New password").inputValue()).toBe("");
    await enter(page, twice("Another12"));
    await expectText(page, "Password reset successful");
    await enter(page, { "User name": user.userName, Password: "Another12" });
    await arriveAt(page, "/increment");

    await endSessionsOf(product.db, user.id);
    await visit(page, "/changePsd?from=here");
    await expectText(page, "Your login has expired, please log in again");
    await enter(page, { "User name": user.userName, Password: "Another12" });
    await arriveAt(page, "/changePsd");
    expect(new URL(page.url()).search).toBe("?from=here");

    await enter(page, { "Current password": PASSWORD, ...twice("Third1234") });
    await expectFault(page, "The current password is not right");
    await expectAccessible(page);
    await enter(page, { "Current password": "Another12", ...twice("Third1234") });
    await expectText(page, "Your password is changed");
    await enter(page, { "User name": user.userName, Password: "Third1234" });
    await arriveAt(page, "/increment");
  });

  it.each(BOTH_WAYS)("keeps a form that is sent after expiry, and sends it again, $way", async ({ scripts }) => {
    const user = await member();
    const page = await open({ scripts, as: user.userName });
    await visit(page, "/increment?tab=paste");
    await page.locator("textarea").fill(policyText());
    await page.getByLabel("state secrets").check();
    await endSessionsOf(product.db, user.id);
    const send = () => page.getByRole("main").getByRole("button").first().click();
    await send();
    await expectFault(page, "Your login has expired, please log in again");
    expect(await page.locator("textarea").inputValue()).toBe(policyText());

    const [tab] = await Promise.all([
      page.context().waitForEvent("page"),
      link(page, "Use a new tab to sign in").click(),
    ]);
    await enter(tab, { "User name": user.userName, Password: PASSWORD });
    await arriveAt(tab, "/increment");
    await tab.close();
    await send();
    await arriveAt(page, "/detail");
  });

  it.each(BOTH_WAYS)("declines one QR code on a phone and confirms the next, $way", async ({ scripts }) => {
    const user = await member({ displayName: "扫码的人" });
    const [desk, phone] = [await open({ scripts }), await open({ scripts, viewport: { width: 390, height: 800 } })];
    const shown = () => desk.locator("code").textContent();
    const proceed = () => scripts || button(desk, "I have confirmed on my phone").click();
    await visit(desk, "/portal?login=qr&next=/setPhone");
    await expectAccessible(desk);
    const first = await shown();

    await visit(phone, first);
    await enter(phone, { "User name": user.userName, Password: PASSWORD });
    await arriveAt(phone, "/scan");
    await expectText(phone, await desk.getByRole("dialog").locator("strong").innerText());
    await expectText(phone, "Chrome · ");
    await expectAccessible(phone);
    await proceed();
    await expectText(desk, scripts ? "Scanned. Confirm on your phone." : "has not been confirmed on the phone yet");
    await button(phone, "Decline").click();
    await expectText(phone, "That computer is not signed in");
    await proceed();
    await expectText(desk, "The sign-in was declined on the phone.");
    if (scripts) await link(desk, "Get a new QR code").click();
    await expect.poll(shown).not.toBe(first);

    await visit(phone, first);
    await expectText(phone, "The QR code is no longer valid");
    await visit(phone, await shown());
    await button(phone, "Confirm").click();
    await expectText(phone, "Go on at the computer");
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
    await expectText(page, "needs your password as well as a code");
    await link(page, "By password").click();
    await enter(page, { "User name": user.userName, Password: PASSWORD });
    await expectText(page, "Your account has no phone yet");
    await enter(page, { "SMS code": await askForCode(page, phone) });
    await arriveAt(page, "/increment");
    expect(await daysKept()).toBe(0);

    await page.context().clearCookies();
    await ageCodes(product.db, phone, 60);
    await visit(page, "/");
    await page.getByLabel("Remember me for 7 days").check();
    await enter(page, { "User name": user.userName, Password: PASSWORD });
    await expectText(page, "Enter the code for your phone, 139****");
    await expectFocus(field(page, "SMS code"));
    await expectAccessible(page);
    await enter(page, { "SMS code": gateway.codeFor(phone) });
    await arriveAt(page, "/increment");
    expect(await daysKept()).toBe(7);
  });

  it.each(BOTH_WAYS)("says so where no gateway is set, $way", async ({ scripts }) => {
    withSettings(product, { SMS_GATEWAY: undefined });
    const page = await open({ scripts });
    for (const view of ["sms", "forgot"]) {
      await visit(page, `/portal?login=${view}`);
      await expectText(page, "This system cannot send text messages");
      await link(page, "Use your password").click();
      await expectFocus(field(page, "User name"));
    }
  });
});
