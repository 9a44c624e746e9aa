import { randomUUID } from "node:crypto";
import { beforeAll, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { overBudget, weigh } from "../../scripts/walk/budget.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectFailedRequests,
  expectText,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { formClient } from "../support/form-client.ts";
import { PASSWORD, useProduct } from "../support/product.ts";

describeInBrowser("picking one of 3,000 institutions", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  let boss;
  let units;

  beforeAll(async () => {
    const office = await product.institution({ name: "省局", level: 1 });
    boss = await product.user(office, { roles: ["administrator", "reviewer"], password: PASSWORD });
    units = Array.from({ length: 3000 }, (_, index) => {
      const id = randomUUID();
      const name = `第${String(index + 1).padStart(4, "0")}市场监督管理局`;
      return { id, name, level: 3, parentId: office.id, lineage: [...office.lineage, id] };
    });
    await product.db.insert(institutions).values(units);
  });

  async function find(page, words) {
    await page.getByLabel("按名称查找单位").fill(words);
    await button(page, "查找").click();
  }

  it("keeps every page within its budget, and an institution that the address names in the list", async () => {
    const last = units.at(-1).id;
    const { get, signIn } = formClient(product.url, { accept: "text/html" });
    await signIn(boss.userName);
    const naming = ["", "/audit", "/departments", "/new", "/import"].map((page) => `/userManage${page}?institutionId=`);
    for (const start of [...naming, "/userManage/institutions?add=", "/statistics?institutionId="]) {
      const { text } = await get(start + last);
      expect(text, start).toContain(`<option value="${last}" selected="">`);
      expect(overBudget(weigh({ address: start, html: text }))).toEqual([]);
    }
    for (const address of [
      "/userManage/invitations?invite=1",
      "/exam/manage?new=",
      "/workOrder?new=complaint",
      "/dataReport?dialog=new",
    ]) {
      const { text } = await get(address);
      expect(text, address).toContain('name="institutionSearch"');
      expect(overBudget(weigh({ address, html: text }))).toEqual([]);
    }
    const found = await get("/userManage?institutionSearch=３０００+省局");
    expect(found.text).toContain(`<option value="${last}">`);
    expect((await get("/userManage?institutionSearch=市场&_find=2970")).text).toContain("matches 2971 to 3000");
  });

  it.each(BOTH_WAYS)("issues a return to units from two searches $way", async ({ scripts }) => {
    const page = await open({ scripts, as: boss.userName });
    await visit(page, "/dataReport?dialog=new");
    const dialog = page.getByRole("dialog");
    await dialog.locator("[name=title]").fill("专项填报");
    await dialog.getByLabel("季度").selectOption(scripts ? "1" : "2");
    await dialog.getByRole("radio").last().check();
    await find(page, "市场");
    await expectText(dialog, "找到 3000 个");
    await button(page, "下一批").click();
    await dialog.getByLabel("第0040").check();
    await find(page, "3000");
    await dialog.getByLabel("第3000").check();
    await button(page, "下发").click();
    await page.waitForURL(/subTaskList/);
    await expectText(page, "专项填报");
    const { records } = await boss.call(api.returnTasks.units, { id: new URL(page.url()).searchParams.get("id") });
    expect(records.map(({ unitId }) => unitId).sort()).toEqual([units[39].id, units[2999].id].sort());

    await visit(page, `${page.url()}&dialog=edit`);
    await find(page, "2999");
    await dialog.getByLabel("第2999").check();
    await button(dialog, "保存").click();
    await expectText(page.getByRole("table"), "第2999");
  });

  it("adds a user to the last one without scripts, past a search that was only typed and a refusal", async () => {
    expectFailedRequests("400 /userManage/new");
    const page = await open({ scripts: false, as: boss.userName });
    await visit(page, "/userManage/new");
    await page.getByLabel("用户名").fill("lastunit");
    await page.getByLabel("初始密码").fill("secret123");
    await page.getByLabel("按名称查找单位").fill("3000");
    await button(page, "创建账号").click();
    await expectText(page, "如果刚才填过密码，请重新填写。");
    expect(new URL(page.url()).search).toBe("");
    expect(await page.content()).not.toContain("secret123");
    await page.locator("select[name=institutionId]").selectOption(units[2999].id);
    await button(page, "创建账号").click();
    await page.getByLabel("姓名").fill("末位用户");
    await button(page, "创建账号").click();
    await expectText(page, "lastunit");
    const { records } = await boss.call(api.users.list, { institutionId: units[2999].id });
    expect(records.map(({ userName }) => userName)).toEqual(["lastunit"]);
  });
});
