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
  expectFailedRequests,
  expectFocus,
  expectText,
  fileOf,
  link,
  signIn,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";

describeInBrowser("user management", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const tab = (page, name) => link(page.getByRole("navigation", { name: "用户管理" }), name).click();
  const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });

  async function openAsAdministrator(scripts) {
    const office = await product.institution({ name: `市局${freshPhone()}`, regionCode: "330100" });
    const admin = await product.user(office, { roles: ["administrator"], password: PASSWORD });
    const page = await open({ scripts, as: admin.userName });
    await visit(page, "/userManage");
    return { page, admin, dialog: page.getByRole("dialog") };
  }

  it.each(BOTH_WAYS)("sets up an office and looks after an account $way", async ({ scripts }) => {
    expectFailedRequests("400 /userManage/institutions", "400 /userDetail");
    const { page, admin, dialog } = await openAsAdministrator(scripts);
    await expectAccessible(page);
    await tab(page, "机构");
    await link(page, "新建机构").click();
    await field(dialog, "机构名称").fill("桐庐县局");
    await dialog.getByLabel("县级").check();
    await field(dialog, "地区").fill("宁波市");
    await button(dialog, "保存").click();
    await expectFocus(dialog.getByRole("alert"));
    await expectAccessible(page);
    await field(dialog, "地区").fill("桐庐");
    await button(dialog, "保存").click();
    await expectText(page, "浙江省/杭州市/桐庐县");

    await tab(page, "部门");
    await link(page, "新建部门").click();
    await field(dialog, "部门名称").fill("法规科");
    await page.keyboard.press("Enter");
    await page.getByRole("rowheader", { name: "法规科" }).waitFor();

    await tab(page, "用户");
    await link(page, "新建用户").click();
    await field(page, "用户名").fill(`new-${scripts}`);
    await field(page, "姓名").fill("王五");
    await page.getByLabel("机构", { exact: true }).selectOption({ index: 1 });
    await button(page, "创建账号").click();
    const password = await page.locator("code").innerText();
    expect(JSON.stringify([page.url(), await page.context().cookies()])).not.toContain(password);
    const newcomer = await open({ scripts: false });
    await signIn(newcomer, `new-${scripts}`, password);
    await link(page, "我已记下").click();

    await page.getByLabel("审查人员", { exact: true }).check();
    const id = new URL(page.url()).searchParams.get("id");
    await admin.call(api.users.setQuota, { id, quota: 1 });
    await admin.call(api.users.update, { ...(await admin.call(api.users.get, { id })), displayName: "王小五" });
    await button(page, "保存").click();
    await page.getByLabel("以我填写的内容为准").check();
    await expectAccessible(page);
    await button(page, "保存").click();
    await expectText(page, "已保存。");
    expect(await admin.call(api.users.get, { id })).toMatchObject({
      displayName: "王五",
      roles: ["drafter", "reviewer"],
      quota: 1,
    });
    await page.getByLabel("负责的地区").fill("桐庐县\n");
    await page.locator("[name=quota]").fill("40");
    await field(page, "姓名").fill("王老五");
    await button(page, "保存").click();
    await expect.poll(() => page.getByLabel("负责的地区").inputValue()).toBe("浙江省/杭州市/桐庐县");
    expect(await admin.call(api.users.get, { id })).toMatchObject({ displayName: "王老五", quota: 40 });

    await link(page, "停用").click();
    await button(dialog, "停用").click();
    await button(page, "启用").waitFor();
    await visit(newcomer, "/increment");
    await expectText(newcomer, "登录已过期");

    await link(page, "返回用户列表").click();
    await page.getByLabel("选择 王老五").check();
    await button(page, "重置所选用户的密码").click();
    await button(dialog, "重置密码").click();
    expect(await page.locator("code").innerText()).not.toBe(password);
    await link(page, "我已记下").click();

    await tab(page, "审计日志");
    await page.getByLabel("类别").selectOption("administration");
    await button(page, "查询").click();
    await link(page, "清除条件").waitFor();
    await expectAccessible(page);
    const { bytes } = await downloadBy(page, () => link(page, "导出查询结果").click());
    expect((await readGrids(bytes))[0].rows[1].cells).toContain(`重置账号 new-${scripts} 的密码`);
  });

  it.each(BOTH_WAYS)("imports a list and invites a trial user $way", async ({ scripts }) => {
    const { page, dialog } = await openAsAdministrator(scripts);
    await link(page, "批量导入").click();
    const template = await downloadBy(page, () => link(page, "下载模板").click());
    await page.getByLabel("用户名单").setInputFiles(fileOf(template.name, template.bytes));
    await button(page, "上传并预览").click();
    await expectText(page, "表格中没有数据");
    await page.getByLabel("用户名单").setInputFiles(fileOf("名单.csv", `姓名,手机号\n甲,${freshPhone()}\n乙,123`));
    await button(page, "上传并预览").click();
    await expectText(page, "手机号“123”：请输入正确的手机号");
    await expectAccessible(page);
    await button(page, "导入这 1 人").click();
    await page.locator("code").waitFor();
    await expectAccessible(page);
    await link(page, "我已记下").click();

    const trial = await trialUser(product, { password: PASSWORD });
    await tab(page, "邀请");
    await link(page, "邀请试用用户").click();
    await field(dialog, "手机号").fill(trial.phone);
    await field(dialog, "姓名").fill("丙");
    await button(dialog, "发送邀请").click();
    await button(page, "撤回").waitFor();

    const [message] = await product.db.select().from(messages).where(eq(messages.userId, trial.id));
    const invited = await open({ scripts, as: trial.userName });
    await visit(invited, message.link);
    await expectAccessible(invited);
    await button(invited, "接受并加入").click();
    await expectText(invited, "您已加入该机构。");
    await tab(page, "用户");
    await link(page, "丙").waitFor();
  });

  it("makes and revokes an API key, and disables a trial account, without scripts", async () => {
    const trial = await trialUser(product);
    const page = await open({ scripts: false, as: "admin" });
    const dialog = page.getByRole("dialog");
    await visit(page, "/userManage/keys?add=1");
    await field(dialog, "密钥名称").fill("办公系统");
    await field(dialog, "所用账号的用户名").fill("admin");
    await dialog.getByLabel("只读取审查结果").check();
    await button(dialog, "生成密钥").click();
    const headers = { authorization: `Bearer ${await page.getByText(/^frk_/).textContent()}` };
    const status = async () =>
      (await fetch(`${product.url}/api/business/gs-file/page`, { method: "POST", headers })).status;
    expect(await status()).toBe(200);
    await link(page, "我已记下").click();
    await link(page, "吊销").click();
    await button(dialog, "吊销").click();
    await expectText(page, "密钥已吊销。");
    expect(await status()).toBe(401);

    await tab(page, "试用账号");
    await button(page.getByRole("row", { name: trial.phone }), "停用").click();
    await button(page.getByRole("row", { name: trial.phone }), "启用").waitFor();
  });

  it("shows each of the three administrators their own part, without scripts", async () => {
    withSettings(product, { SEPARATE_ADMINISTRATORS: true });
    const openAs = async (power) => {
      const root = { id: product.admin.institutionId };
      const { userName } = await product.user(root, { roles: [], power, password: PASSWORD });
      return open({ scripts: false, as: userName });
    };
    const system = await openAs("system");
    await link(system, "新建用户").click();
    await field(system, "姓名").fill("周敏");
    await field(system, "用户名").fill("zhoumin3");
    await button(system, /^(创建|新建)/).click();
    await expectText(system, "由安全管理员办理");
    expect(await button(system, "启用").count()).toBe(0);
    await field(system, "姓名").fill("周小敏");
    await button(system, "保存").click();
    await expectText(system, "已保存");

    const security = await openAs("security");
    await visit(security, `/userManage?keyword=zhoumin3`);
    expect(await link(security, "新建用户").count()).toBe(0);
    await link(security, "周小敏").click();
    await security.getByLabel("审查人员", { exact: true }).check();
    await button(security, "保存").click();
    await button(security, /^启用/).click();

    const auditor = await openAs("audit");
    await auditor.getByLabel("涉及账号").fill("周小敏");
    await button(auditor, "查询").click();
    await expectText(auditor, "未发现记录被改动");
    await expectText(auditor, "将账号 zhoumin3 的角色由 起草人员 改为 起草人员、审查人员");
    await expectText(auditor, "启用账号 zhoumin3");
  });
});
