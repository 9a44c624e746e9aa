import { beforeEach, describe, expect, it } from "vitest";
import { audit } from "#api/common/audit-writer/index.ts";
import { writeSheet } from "#api/common/sheets/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { auditEntries } from "#schema/common/audit-writer.ts";
import { cityAndCounty, freshName, log, logged } from "../support/administration.ts";
import { bytesOf } from "../support/documents.ts";
import { useProduct } from "../support/product.ts";

const product = useProduct();
let city, county, admin;
beforeEach(async () => {
  ({ city, county, admin } = await cityAndCounty(product));
});

describe("the audit log", () => {
  const write = (userName, institutionId, kind = "view") =>
    audit(
      { db: product.db, client: { address: "192.0.2.7" }, caller: { userId: null, userName, institutionId } },
      kind,
      notice("audit.documentViewed"),
    );

  it("is filtered, and only the root reads what belongs to no institution", async () => {
    const stranger = freshName();
    await write(stranger, null, "sign-in");
    await write("here", city.id);
    await write("beneath", county.id, "download");
    const names = async (by, filters = {}) => (await log(by, filters)).map(({ userName }) => userName);
    const today = dayOf(new Date());
    expect(await names(admin, { from: today, to: today, keyword: "192.0.2" })).toEqual(["beneath", "here"]);
    expect(await names(admin, { kind: "view" })).toEqual(["here"]);
    expect(await names(admin, { institutionId: county.id })).toEqual(["beneath"]);
    expect(await names(admin, { to: "2020-01-01" })).toEqual([]);
    expect(await names(admin, { keyword: stranger })).toEqual([]);
    expect(await names(product.admin, { keyword: stranger })).toEqual([stranger]);
  });

  it("is exported as text, and the export is logged", async () => {
    await write("=1+1", city.id);
    await write("elsewhere", null);
    const [{ rows }] = await readGrids(await bytesOf(admin.download(api.auditLog.export, {})));
    expect(rows.slice(1).map(({ cells }) => cells.slice(1))).toEqual([
      ["=1+1", "市局", "View", "Viewed a document", "192.0.2.7"],
    ]);
    expect(await logged(admin, { kind: "export" })).toEqual(["audit.logExported"]);
  });

  it("cannot be changed, thinned or emptied, even by SQL", async () => {
    await write("someone", city.id);
    const before = await product.db.select().from(auditEntries);
    for (const text of [
      "update audit_entries set user_name = ''",
      "delete from audit_entries",
      "truncate audit_entries",
    ])
      await expect(product.db.run({ text })).rejects.toThrow("append-only");
    expect(await product.db.select().from(auditEntries)).toEqual(before);
  });
});

it("writes a large sheet whole, in a process of its own", async () => {
  const rows = Array.from({ length: 2000 }, (_, index) => [`=第${index}行`, index]);
  const [grid] = await readGrids(Buffer.from(await writeSheet({ name: "表", header: ["甲", "乙"], rows })));
  expect(grid.rows.at(-1)).toEqual({ row: 2001, cells: ["=第1999行", "1999"] });
});
