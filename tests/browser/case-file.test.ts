import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import {
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
  expectText,
  fileOf,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText } from "../support/documents.ts";
import { untilAnalysed } from "../support/measures.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { textOf } from "../support/reviewing.ts";

describeInBrowser("a case", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const idIn = (page) => new URL(page.url()).searchParams.get("id");
  const textIn = async (bytes) => (await textOf(Promise.resolve({ content: [bytes] }))).replace(/\s/g, "");

  it("goes from registration through return, revision and sign-off to its archive, without scripts", async () => {
    const regulator = await product.institution({ name: "测试市监局" });
    const person = (displayName, role = "reviewer") =>
      product.user(regulator, { displayName, roles: [role], password: PASSWORD });
    const handler = await person("承办员");
    const page = await open({ scripts: false, as: handler.userName });

    const checker = await open({ scripts: false, as: (await person("科长")).userName });
    const signer = await open({ scripts: false, as: (await person("局长", "administrator")).userName });
    await visit(signer, "/setSystem/letters");
    await signer.getByLabel("三级审批").check();
    for (const [step, name] of Object.entries({ 承办: "承办员", 审核: "科长", 签发: "局长" }))
      await signer.getByRole("group", { name: step, exact: true }).getByLabel(name).check();
    await button(signer, "保存").click();
    await expectText(signer, "已保存");

    await visit(page, "/submissions");
    await link(page, "登记纸质送审").click();
    await page.getByRole("dialog").getByLabel("起草单位").fill("测试文旅局");
    await page.getByLabel("草案", { exact: true }).setInputFiles(fileOf("来文.txt", policyText()));
    await page.getByLabel("起草说明附件").setInputFiles(fileOf("说明.txt", "依据旅游规划起草。"));
    await page.getByLabel("不涉及国家秘密").check();
    await button(page, "登记").click();
    await expectText(page, /已登记，收文号 \d{4}-0001/);
    await untilAnalysed(handler, idIn(page));

    await link(page, "退回补正").click();
    await page.getByLabel("对照审查标准作出的初审意见").check();
    await button(page, "退回").click();
    await expectText(page, "需补正：对照审查标准作出的初审意见");

    await link(page, "草案有修改的，请先上传修改稿").click();
    const revised = policyText().replace(LOCAL_REWARD, LAWFUL).replace(NAMED_SUPPLIER, "市商务局提供政策咨询。");
    await page.locator("input[type=file]").setInputFiles(fileOf("修改稿.txt", revised));
    await page.getByLabel("不涉及国家秘密").check();
    await button(page, "上传并对比").click();
    await expectText(page, "第 2 稿");
    await untilAnalysed(handler, idIn(page));
    await link(page, "送审").click();
    await page.getByLabel("初审意见附件").setInputFiles(fileOf("初审.txt", "已初审。"));
    await button(page, "登记").click();
    await button(page, "确认材料齐备").click();

    const casePage = page.url();
    await link(page, "办理建议函").click();
    await page.getByLabel("审查结论").selectOption("compliant");
    await button(page, "报送审核…").click();
    await page.getByLabel("承办意见").fill("修改到位");
    await button(page, "报送").click();
    for (const [desk, step, action] of [
      [checker, "审核", "同意，送签发"],
      [signer, "签发", "同意并签发"],
    ]) {
      await visit(desk, "/todo");
      await desk.getByRole("link", { name: `${step}建议函` }).click();
      await desk.getByLabel(`${step}意见`).fill("同意");
      await expectAccessible(desk);
      await button(desk, action).click();
    }
    await expectText(signer, "建议函已签发");

    await visit(page, casePage);
    const zip = unzipSync((await downloadBy(page, () => link(page, "下载案卷（ZIP）").click())).bytes);
    expect(Object.keys(zip)).toEqual([
      "办理记录.pdf",
      "第1稿/草案 来文.txt",
      "第1稿/起草说明 说明.txt",
      "第2稿/草案 修改稿.txt",
      "第2稿/起草说明 说明.txt",
      "第2稿/初审意见 初审.txt",
      "第2稿/审查表.pdf",
      expect.stringMatching(/^第2稿\/建议函 公审函/),
      expect.stringMatching(/^第2稿\/审批单 公审函/),
    ]);
    expect(await textIn(zip["第2稿/审查表.pdf"])).toContain("起草单位测试文旅局");
    const [letter, slip] = await Promise.all(Object.values(zip).slice(-2).map(textIn));
    expect(letter).toContain("测试文旅局：");
    expect(slip).toMatch(/修改到位.*承办员.*同意.*科长.*同意.*局长/);

    await link(signer, "作废…").click();
    await signer.getByLabel("作废原因").fill("主送机关有误");
    await button(signer, "作废").click();
    await expectText(signer, "这份草稿签发后将取代它");
  });
});
