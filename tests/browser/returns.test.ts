import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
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
  useBrowser,
  visit,
} from "../support/browser.ts";
import { policyText, reviewed } from "../support/documents.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { confirm, issue, receivedAt } from "../support/returns.ts";

describeInBrowser("a quarterly return", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const year = String(new Date().getFullYear() - 1);

  it.each(BOTH_WAYS)("goes from issue to roll-up $way", async ({ scripts }) => {
    const office = await product.institution();
    const superior = await product.user(office, { roles: ["reviewer"], password: PASSWORD });
    const filer = await product.user(await product.institution({ name: "商务局", parentId: office.id }), {
      password: PASSWORD,
    });
    await product.user(await product.institution({ name: "住建局", parentId: office.id }));
    const draft = await reviewed(filer, policyText("落户奖励若干措施"));
    await confirm(filer, draft);
    await receivedAt(product.db, [[draft, `${year}-05-01`]]);

    const above = await open({ scripts, as: superior.userName });
    await link(above, "Data reporting").click();
    await link(above, "Issue a return").click();
    await above.getByRole("dialog").getByLabel("Year").selectOption(year);
    await above.getByRole("dialog").getByLabel("Quarter").selectOption("2");
    await button(above, "Issue").click();
    await button(above, "Remind all who owe it").click();
    await expectText(above, "Units reminded: 2.");
    await expectAccessible(above);
    const unitList = above.url();

    const unit = await open({ scripts, as: filer.userName });
    const cell = (column: string) => unit.getByLabel(`New measures reviewed / ${column}`, { exact: true });
    await link(unit, "Data reporting").click();
    await link(unit, "Quarterly return of fair-competition reviews").click();
    await button(unit, "Edit").click();
    await link(unit, "Cancel").click();
    expect(await unit.getByText("Saved by").count()).toBe(0);
    await cell("Regulation").fill("2");
    await unit.getByLabel("Explanation").fill("线下审查三件");
    await button(unit, "Add a document").click();
    await link(unit, "Cancel").click();
    await unit.getByRole("dialog").waitFor({ state: "detached" });
    await visit(unit, unit.url());
    expect(await cell("Regulation").inputValue()).toBe("2");
    await cell("Regulation").fill("好几件");
    await cell("Regulation").press("Enter");
    await expectFocus(unit.getByRole("alert"));
    expect(await cell("Regulation").inputValue()).toBe("好几件");
    await cell("Regulation").fill("３件");
    await button(unit, "Save and submit").click();
    await link(unit, "New measures reviewed / Total: 1, but the row adds up to 4").click();
    await expectFocus(cell("Total"));
    await expectText(unit, "Computed: 0");
    await expectAccessible(unit);

    const { bytes } = await downloadBy(unit, () => link(unit, "Download the sheet").click());
    const rows = readGrids(bytes)[0].rows.map(({ cells }) => cells);
    await unit.getByLabel("Explanation").fill("线下审查三件，见附表");
    await button(unit, "Upload a sheet").click();
    for (const [total, outcome] of [
      ["四舍五入", "G3: “四舍五入” is not a whole number"],
      ["４", "The figures were read"],
    ]) {
      await unit
        .getByLabel("Sheet (Excel, WPS or CSV)")
        .setInputFiles(fileOf("季报.csv", rows.with(2, rows[2].with(6, total)).join("\n")));
      await button(unit, "Upload").click();
      await expectText(unit, outcome);
      await expectAccessible(unit);
    }
    expect(await unit.getByLabel("Explanation").inputValue()).toBe("线下审查三件，见附表");
    await unit.getByLabel("Explanation").fill("线下审查三件，见台账");
    await button(unit, "Row 1 of the ledger lacks: Document type").click();
    await unit.getByRole("dialog").getByLabel("Document type").selectOption("Normative document");
    await button(unit.getByRole("dialog"), "Save").click();
    await unit.getByRole("cell", { name: "Normative document", exact: true }).waitFor();
    await visit(unit, unit.url());
    expect(await unit.getByLabel("Explanation").inputValue()).toBe("线下审查三件，见台账");

    async function submitAndOpen() {
      await button(unit, "Save and submit").click();
      await expectText(unit.getByRole("dialog"), "落户奖励若干措施");
      await button(unit, "Submit").click();
      await expectText(unit, "The return was submitted.");
      await visit(above, unitList);
      await link(above, "Check").click();
      await expectText(above, "线下审查三件");
    }
    await submitAndOpen();
    await link(above, "Send back").click();
    await above.getByLabel("Reason").fill("请补充联系人");
    await button(above, "Send back").click();
    await expectText(above, "The return was sent back.");
    await visit(unit, unit.url());
    await expectText(unit, "请补充联系人");
    await unit.getByLabel("Contact and phone").fill("办公室");
    await submitAndOpen();
    await button(above, "Accept").click();
    await expectText(above, "The return was accepted.");

    await link(above, "By unit").click();
    await link(above, "Roll-up").click();
    await expectText(above.getByRole("row", { name: "住建局" }), "Not counted");
    await link(above.getByRole("row", { name: "商务局" }), "New measures reviewed: 4").waitFor();
    await expectAccessible(above);
    const rollUp = await downloadBy(above, () => link(above, "Export with the ledger").click());
    expect(readGrids(rollUp.bytes)[0].rows[2].cells).toEqual(["New measures reviewed", "3", "0", "0", "0", "1", "4"]);

    await visit(above, `/statistics?year=${year}&quarter=2`);
    await link(above, "商务局, Measures reviewed: 1").waitFor();
    await expectAccessible(above);
    await link(above, "商务局, Measures reviewed: 1").click();
    await expectText(above, "Counted but not listed: 1.");
    await link(above.getByRole("main"), "Statistics").click();
    await expectText(above, `${year}-04-01～${year}-06-30`);
  });

  it.each(BOTH_WAYS)("keeps typed figures when the ledger's page is turned $way", async ({ scripts }) => {
    const office = await product.institution();
    const superior = await product.user(office, { roles: ["reviewer"] });
    const filer = await product.user(await product.institution({ parentId: office.id }), { password: PASSWORD });
    const id = (await issue(superior)).of(filer);
    for (let row = 1; row <= 21; row++) {
      const { version } = await filer.call(api.returns.get, { id });
      await filer.call(api.returns.saveRow, { id, version, title: `线下审查的第${row}件` });
    }

    const page = await open({ scripts, as: filer.userName });
    await visit(page, `/taskDetail?id=${id}`);
    await page.getByLabel("Explanation").fill("翻页前写的");
    await button(page, "Next").click();
    await expectText(page, "21. 线下审查的第21件");
    expect(new URL(page.url()).hash).toBe("#ledger");
    expect(await page.getByLabel("Explanation").inputValue()).toBe("翻页前写的");
  });
});
