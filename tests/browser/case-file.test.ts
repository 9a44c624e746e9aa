import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import {
  button,
  describeInBrowser,
  downloadBy,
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
    const person = (displayName) => product.user(regulator, { displayName, roles: ["reviewer"], password: PASSWORD });
    const handler = await person("承办员");
    const page = await open({ scripts: false, as: handler.userName });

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

    await page.getByLabel("符合审查标准").check();
    await page.getByLabel("审查意见").fill("修改到位");
    await button(page, "办结").click();

    const zip = unzipSync((await downloadBy(page, () => link(page, "下载案卷（ZIP）").click())).bytes);
    expect(Object.keys(zip)).toEqual([
      "办理记录.pdf",
      "第1稿/草案 来文.txt",
      "第1稿/起草说明 说明.txt",
      "第2稿/草案 修改稿.txt",
      "第2稿/起草说明 说明.txt",
      "第2稿/初审意见 初审.txt",
      "第2稿/审查表.pdf",
    ]);
    expect(await textIn(zip["第2稿/审查表.pdf"])).toContain("起草单位测试文旅局");
  });
});
