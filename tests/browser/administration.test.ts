import { eq } from "drizzle-orm";
import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { messages } from "#schema/common/messages.ts";
import { freshPhone, trialUser } from "../support/administration.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
  expectFocus,
  expectText,
  fileOf,
  link,
  signIn,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { PASSWORD, useProduct } from "../support/product.ts";

describeInBrowser("user management", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const tab = (page, name) => link(page.getByRole("navigation", { name: "User management" }), name).click();
  const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });

  async function openAsAdministrator(scripts) {
    const office = await product.institution({ name: `市局${freshPhone()}`, regionCode: "330100" });
    const admin = await product.user(office, { roles: ["administrator"], password: PASSWORD });
    const page = await open({ scripts, as: admin.userName });
    await visit(page, "/userManage");
    return { page, admin, dialog: page.getByRole("dialog") };
  }

  it.each(BOTH_WAYS)("sets up an office and looks after an account $way", async ({ scripts }) => {
    const { page, admin, dialog } = await openAsAdministrator(scripts);
    await expectAccessible(page);
    await tab(page, "Institutions");
    await link(page, "Add an institution").click();
    await field(dialog, "Institution's name").fill("桐庐县局");
    await dialog.getByLabel("County").check();
    await field(dialog, "Region").fill("宁波市");
    await button(dialog, "Save").click();
    await expectFocus(dialog.getByRole("alert"));
    await expectAccessible(page);
    await field(dialog, "Region").fill("桐庐");
    await button(dialog, "Save").click();
    await expectText(page, "浙江省/杭州市/桐庐县");

    await tab(page, "Departments");
    await link(page, "Add a department").click();
    await field(dialog, "Department's name").fill("法规科");
    await page.keyboard.press("Enter");
    await page.getByRole("rowheader", { name: "法规科" }).waitFor();

    await tab(page, "Users");
    await link(page, "Add a user").click();
    await field(page, "User name").fill(`new-${scripts}`);
    await field(page, "Name").fill("王五");
    await page.getByLabel("Institution", { exact: true }).selectOption({ index: 1 });
    await button(page, "Create the account").click();
    const password = await page.locator("code").innerText();
    expect(JSON.stringify([page.url(), await page.context().cookies()])).not.toContain(password);
    const newcomer = await open({ scripts: false });
    await signIn(newcomer, `new-${scripts}`, password);
    await link(page, "I have noted them").click();

    await page.getByLabel("Reviewer", { exact: true }).check();
    const id = new URL(page.url()).searchParams.get("id");
    await admin.call(api.users.setQuota, { id, quota: 1 });
    await admin.call(api.users.update, { ...(await admin.call(api.users.get, { id })), displayName: "王小五" });
    await button(page, "Save").click();
    await page.getByLabel("Save mine over theirs").check();
    await expectAccessible(page);
    await button(page, "Save").click();
    await expectText(page, "Saved.");
    expect(await admin.call(api.users.get, { id })).toMatchObject({
      displayName: "王五",
      roles: ["drafter", "reviewer"],
      quota: 1,
    });
    await page.getByLabel("Regions in their charge").fill("桐庐县\n");
    await page.locator("[name=quota]").fill("40");
    await field(page, "Name").fill("王老五");
    await button(page, "Save").click();
    await expect.poll(() => page.getByLabel("Regions in their charge").inputValue()).toBe("浙江省/杭州市/桐庐县");
    expect(await admin.call(api.users.get, { id })).toMatchObject({ displayName: "王老五", quota: 40 });

    await link(page, "Disable").click();
    await button(dialog, "Disable").click();
    await button(page, "Enable").waitFor();
    await visit(newcomer, "/increment");
    await expectText(newcomer, "Your login has expired");

    await link(page, "Back to users").click();
    await page.getByLabel("Pick 王老五").check();
    await button(page, "Reset the picked users' passwords").click();
    await button(dialog, "Reset password").click();
    expect(await page.locator("code").innerText()).not.toBe(password);
    await link(page, "I have noted them").click();

    await tab(page, "Audit log");
    await page.getByLabel("Kind").selectOption("administration");
    await button(page, "Search").click();
    await link(page, "Clear filters").waitFor();
    await expectAccessible(page);
    const { bytes } = await downloadBy(page, () => link(page, "Export these entries").click());
    expect(readGrids(bytes)[0].rows[1].cells).toContain(`Reset the password of new-${scripts}`);
  });

  it.each(BOTH_WAYS)("imports a list and invites a trial user $way", async ({ scripts }) => {
    const { page, dialog } = await openAsAdministrator(scripts);
    await link(page, "Import users").click();
    const template = await downloadBy(page, () => link(page, "Download the template").click());
    await page.getByLabel("List of users").setInputFiles(fileOf(template.name, template.bytes));
    await button(page, "Upload and preview").click();
    await expectText(page, "The sheet has no data");
    await page.getByLabel("List of users").setInputFiles(fileOf("名单.csv", `姓名,手机号\n甲,${freshPhone()}\n乙,123`));
    await button(page, "Upload and preview").click();
    await expectText(page, "手机号 “123”: Please enter correct phone number");
    await expectAccessible(page);
    await button(page, "Import these 1").click();
    await page.locator("code").waitFor();
    await expectAccessible(page);
    await link(page, "I have noted them").click();

    const trial = await trialUser(product, { password: PASSWORD });
    await tab(page, "Invitations");
    await link(page, "Invite a trial user").click();
    await field(dialog, "Phone number").fill(trial.phone);
    await field(dialog, "Name").fill("丙");
    await button(dialog, "Send the invitation").click();
    await button(page, "Withdraw").waitFor();

    const [message] = await product.db.select().from(messages).where(eq(messages.userId, trial.id));
    const invited = await open({ scripts, as: trial.userName });
    await visit(invited, message.link);
    await expectAccessible(invited);
    await button(invited, "Accept and join").click();
    await expectText(invited, "You have joined the institution.");
    await tab(page, "Users");
    await link(page, "丙").waitFor();
  });
});
