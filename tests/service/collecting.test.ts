import { describe, expect, it } from "vitest";
import { startDueColumns } from "#api/oversight/collecting/schedule.ts";
import { sumFigures } from "#api/reporting/measure-counts/index.ts";
import { api } from "#contract/index.ts";
import { reviewFile, untilTaskReviewed, uploadToTask } from "#server/direct-client.ts";
import { bytesOf, LAWFUL, NAMED_SUPPLIER } from "../support/documents.ts";
import { makeArchive } from "../support/files/archive.ts";
import { allNotices, ON_LOOPBACK, registerColumn, startSite, untilCollected } from "../support/policy-site.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct({ env: ON_LOOPBACK });

const APPOINTMENT = { title: "关于张某等同志职务任免的通知", text: "经研究决定，任命张某为县档案馆馆长。" };
const lawful = (title) => ({ title, text: LAWFUL });

async function supervisor() {
  const office = await product.institution({ name: "市局" });
  const unit = await product.institution({ name: "甲县人民政府", parentId: office.id, level: 3 });
  const user = await product.user(office, { roles: ["reviewer"] });
  async function collectAgain(id) {
    await user.call(api.collecting.collectNow, { id });
    await untilCollected(user);
  }
  const byTitle = async () => Object.fromEntries((await allNotices(user)).map((each) => [each.title, each]));
  const column = async () => (await user.call(api.collecting.columns, {})).records[0];
  return { office, unit, user, collectAgain, byTitle, column };
}

describe("a column", () => {
  it("is previewed, and nothing is collected until it is saved", async () => {
    const { user } = await supervisor();
    const notices = ["一", "二", "三", "四", "五"].map((number) => ({
      ...lawful(`第${number}号扶持办法`),
      annex: LAWFUL,
    }));
    const site = await startSite(notices, { paging: "script", encoding: "gbk", perPage: 2 });
    const { id } = await user.call(api.collecting.tryColumn, { unit: "甲县", address: ` ${site.address}#top` });
    const preview = await user.call(api.collecting.preview, { id });
    expect(preview).toMatchObject({ unitName: "甲县人民政府", name: "政策文件", pageCount: 3, isWhole: false });
    expect(preview.entries).toHaveLength(4);
    expect(preview.entries[0]).toMatchObject({ title: "第一号扶持办法", issuedOn: "2025-03-10" });
    expect(preview.first).toEqual({ number: "测政发〔2025〕1号", attachments: ["实施细则.txt"] });
    await startDueColumns(product.platform, new Date(Date.now() + 1e8));
    expect((await user.call(api.collecting.columns, {})).total).toBe(0);
    await expectRefusal(user.call(api.collecting.collectNow, { id }), "record.notFound");
  });

  it("says why it cannot be followed, at the preview and later", async () => {
    const { user, collectAgain, column } = await supervisor();
    const site = await startSite([lawful("第一号扶持办法"), lawful("第二号扶持办法")], { perPage: 1 });
    const attempt = (address, unit = "甲县") => user.call(api.collecting.tryColumn, { unit, address });
    await expectRefusal(attempt(`${site.address}t0.html`), "crawl.isArticle");
    await expectRefusal(attempt(`${site.address}none/`), "crawl.status");
    await expectRefusal(attempt(site.address, "乙县"), "column.unitUnknown");

    const id = await registerColumn(user, "甲县", site.address);
    await untilCollected(user);
    await expectRefusal(attempt(site.address), "column.taken");
    site.routes["/zcwj/index_1.html"] = (response) => response.writeHead(500).end();
    await collectAgain(id);
    expect(await column()).toMatchObject({ problems: [{ key: "crawl.pagesUnfollowed" }], counts: { measure: 2 } });
    site.routes["/zcwj/"] = (response) => response.end('<html><div id="list"></div><script src="list.js"></script>');
    await collectAgain(id);
    expect(await column()).toMatchObject({ problems: [{ key: "crawl.noList" }], counts: { measure: 2, vanished: 0 } });
    expect(await product.toldTo(user)).toEqual(["message.columnFailed"]);
    await expectRefusal(user.call(api.collecting.remove, { id }), "column.hasNotices");
  });

  it("is collected again when its schedule says so, and is its own institution's alone", async () => {
    const { office, unit, user, column } = await supervisor();
    const site = await startSite([lawful("第一号扶持办法")]);
    const id = await registerColumn(user, unit.id, site.address, "daily");
    await untilCollected(user);
    site.notices.push(lawful("第二号扶持办法"));
    const later = (hours) => startDueColumns(product.platform, new Date(Date.now() + hours * 3600_000));
    await later(23);
    expect(await column()).toMatchObject({ isBusy: false, counts: { measure: 1 } });
    await later(25);
    await untilCollected(user);
    expect((await column()).counts.measure).toBe(2);

    const [first] = await allNotices(user);
    const { versions } = await user.call(api.collecting.notice, { id: first.document.id });
    for (const place of [unit, office]) {
      const other = await product.user(place, { roles: ["reviewer"], filePermission: place === unit ? 2 : 1 });
      expect(await allNotices(other)).toEqual([]);
      for (const endpoint of [api.collecting.collectNow, api.collecting.remove, api.collecting.register])
        await expectRefusal(other.call(endpoint, { id }), "record.notFound");
      for (const endpoint of [api.collecting.notice, api.collecting.takeBack])
        await expectRefusal(other.call(endpoint, { id: first.id }), "record.notFound");
      await expectRefusal(other.download(api.collecting.downloadVersion, versions[0]), "record.notFound");
    }
  });
});

describe("what is collected", () => {
  it("is one measure of the unit for each notice, which follows the site's changes", async () => {
    const { office, unit, user, collectAgain, byTitle, column } = await supervisor();
    const site = await startSite([
      { title: "印发细则的通知", text: "现予印发，请遵照执行。", annex: NAMED_SUPPLIER },
      lawful("将修改的办法"),
      lawful("将废止的办法"),
      lawful("将消失的办法"),
      { ...lawful("早已失效的办法"), validity: "已失效" },
      { ...lawful("附件丢失的办法"), annex: "" },
      APPOINTMENT,
    ]);
    site.footer = "<p>浏览次数：17</p>";
    const id = await registerColumn(user, "甲县", site.address);
    await untilCollected(user);
    const first = await byTitle();
    expect((await column()).counts).toMatchObject({ measure: 5, repealed: 1, "set-aside": 1 });
    expect(await user.call(api.documents.record, first.印发细则的通知.document)).toMatchObject({
      ...{ status: "reviewed", risk: "high", origin: "website", stage: "in-force" },
      ...{ title: "印发细则的通知", number: "测政发〔2025〕1号", issuedOn: "2025-03-10" },
    });
    expect(await user.call(api.documents.record, first.附件丢失的办法.document)).toMatchObject({
      status: "partial",
      problems: [{ key: "gap.annexUnread", params: { name: "实施细则.txt" } }],
    });
    expect(await user.call(api.workOrders.subject, { documentId: first.印发细则的通知.document.id })).toMatchObject({
      unitId: unit.id,
    });
    const measuresOf = async ({ id: institutionId }) => (await sumFigures(product.db, { institutionId })).measures;
    expect([await measuresOf(unit), await measuresOf(office)]).toEqual([5, 5]);
    const highRisk = () => allNotices(user, { state: "high-risk" });
    expect(await highRisk()).toMatchObject([{ title: "印发细则的通知" }]);
    const todos = async () => (await user.call(api.todos.list, {})).records;
    expect(await todos()).toMatchObject([{ kind: "verifyCollected", party: "甲县人民政府", documents: 1 }]);

    site.footer = "<p>浏览次数：18</p>";
    site.notices[1].text += "本办法有效期三年。";
    site.notices[2].validity = "废止";
    site.notices[3].isGone = true;
    site.notices[5].annex = LAWFUL;
    site.routes["/zcwj/t0.txt"] = (response) => response.writeHead(503).end();
    await collectAgain(id);
    expect(await byTitle()).toMatchObject({
      印发细则的通知: { state: "measure", document: { revision: 1 }, problem: { key: "crawl.status" } },
      将修改的办法: { state: "measure", document: { revision: 2 } },
      将废止的办法: { state: "repealed" },
      将消失的办法: { state: "vanished" },
      附件丢失的办法: { document: { revision: 2, status: "reviewed" } },
      [APPOINTMENT.title]: { state: "set-aside", excerpt: expect.stringContaining(APPOINTMENT.text), document: null },
    });
    const { versions } = await user.call(api.collecting.notice, first.将修改的办法);
    const saved = await bytesOf(user.download(api.collecting.downloadVersion, versions[1]));
    expect(saved.toString()).toContain(`Content-Location: ${site.address}t1.html`);
    expect(Buffer.from(saved.toString().split("\r\n\r\n")[2].split("--")[0], "base64").toString()).toMatch(
      new RegExp(`<p>${LAWFUL}</p><p>浏览次数：17`),
    );

    await user.call(api.collecting.takeBack, first[APPOINTMENT.title]);
    await untilCollected(user);
    expect((await byTitle())[APPOINTMENT.title]).toMatchObject({ state: "measure", document: { status: "reviewed" } });
    expect(await measuresOf(unit)).toBe(6);

    const task = await user.call(api.tasks.create, { name: "清理" });
    expect(await user.call(api.tasks.population, task)).toBe(4);
    expect(await user.call(api.tasks.takeCollected, task)).toEqual({ received: 4 });
    await expectRefusal(user.call(api.tasks.takeCollected, task), "task.nothingCollected");
    await untilTaskReviewed(user, task.id);
    const { records } = await user.call(api.tasks.items, task);
    expect(records.map((item) => item.unit.id)).toEqual(Array(4).fill(unit.id));
    expect(await measuresOf(unit)).toBe(6);
    expect([await highRisk(), await todos()]).toEqual([[], []]);

    const other = await product.institution({ name: "乙县人民政府", parentId: office.id, level: 3 });
    await user.call(api.collecting.edit, { id, name: "政策", unit: "乙县", schedule: "off" });
    expect([await measuresOf(unit), await measuresOf(other)]).toEqual([0, 6]);
    expect((await column()).dueAt).toBeNull();
  });
});

it("takes a file that a ZIP's sheet attaches to another as part of it", async () => {
  const { unit, user } = await supervisor();
  const task = await user.call(api.tasks.create, { name: "清理" });
  const sheet = ["文件名,所属文件,所属单位", "通知.txt,,甲县人民政府", "细则.txt,通知.txt,", "另一份.txt,,丙县"].join(
    "\n",
  );
  const files = {
    "通知.txt": `某通知\n${LAWFUL}`,
    "细则.txt": NAMED_SUPPLIER,
    "另一份.txt": LAWFUL,
    "清单.csv": sheet,
  };
  const zip = makeArchive(Object.entries(files).map(([name, content]) => ({ name, content })));
  expect(await uploadToTask(user, task.id, "文件.zip", zip)).toMatchObject({
    received: 2,
    remarks: [{ key: "archive.sheetUsed" }, { key: "archive.unitUnknown", params: { text: "丙县" } }],
  });
  expect(await untilTaskReviewed(user, task.id)).toMatchObject({ reviewed: 2 });
  const { records } = await user.call(api.tasks.items, { ...task, risk: "high" });
  expect(records).toMatchObject([{ path: "通知.txt", unit: { id: unit.id } }]);
});

it("does not review a list of addresses as a clean document", async () => {
  const { user } = await supervisor();
  const outcome = async (text) => user.call(api.documents.record, { id: await reviewFile(user, "网址.txt", text) });
  for (const text of [
    "http://www.a.example/zcwj/",
    "各县政策栏目如下。\n甲县,www.a.example/zc/\n乙县,https://b.example/?id=1",
  ])
    expect(await outcome(text)).toMatchObject({ status: "failed", problems: [{ key: "file.onlyAddresses" }] });
  expect(await outcome(`${LAWFUL}\n申报网址：http://www.a.example/`)).toMatchObject({ status: "reviewed" });
});
