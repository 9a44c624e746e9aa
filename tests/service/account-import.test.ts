import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { writeSheet } from "#formats/write/sheet.ts";
import { uploadFile } from "#server/direct-client.ts";
import { cityAndCounty, freshName, freshPhone } from "../support/administration.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();
let city, admin, countyAdmin, member, detail, signIn;
beforeEach(async () => {
  ({ city, admin, countyAdmin, member, detail, signIn } = await cityAndCounty(product));
});

describe("an import", () => {
  const sheetOf = async (content) => ({ institutionId: city.id, fileId: await uploadFile(admin, "名单", content) });

  it("names what is wrong with each bad row, and makes the rest once", async () => {
    const [name, phone] = [freshName(), freshPhone()];
    const rows = [
      "人员名单",
      "",
      "序号;姓名;登录名;联系电话;单位;科室;角色;文件权限;有效期",
      `1;王　五;${name};;;;;;`,
      `2;赵六;;+86 ${phone};县局;一科;审查员、专家;本机构;2030年1月2日`,
      `3;重复;${name.toUpperCase()};${phone};;;;;`,
      "4;;;123;别的局;;局长;公开;明年",
      `5;已有;${member.userName};;;;;;`,
      "6;无名;;;;;;;",
    ];
    const sheet = await sheetOf(Buffer.from(`\ufeff${rows.join("\r\n")}`, "utf16le"));
    const { ready, faulty } = await admin.call(api.users.previewImport, sheet);
    expect(ready).toMatchObject([
      { row: 4, displayName: "王五", institutionName: "市局", roles: ["drafter"], filePermission: 1 },
      { row: 5, userName: phone, institutionName: "县局", roles: ["reviewer", "expert"], quotaExpiresOn: "2030-01-02" },
    ]);
    expect(faulty.map(({ row, faults }) => [row, ...faults.map(({ what }) => what.key).sort()])).toEqual([
      [6, "userImport.repeated", "userImport.repeated"],
      [
        7,
        "form.badDay",
        "phone.invalid",
        "user.nameMissing",
        "userImport.unknownInstitution",
        "userImport.unknownPermission",
        "userImport.unknownRole",
      ],
      [8, "user.userNameTaken"],
      [9, "userImport.nameOrPhone"],
    ]);
    expect((await admin.call(api.users.list, {})).total).toBe(3);

    const { passwords } = await admin.call(api.users.import, { ...sheet, count: 2 });
    await expectRefusal(admin.call(api.users.import, { ...sheet, count: 2 }), "userImport.changed");
    expect(await signIn(phone, passwords[1].password)).toMatchObject({ loginPostInfo: { orgName: "县局" } });
    expect(await detail(passwords[1])).toMatchObject({ department: "一科", filePermission: 2 });
    expect(await product.toldTo(countyAdmin)).toEqual(["message.above.created"]);
  });

  it("reads every column of the template", async () => {
    const [{ rows }] = await readGrids(readFileSync("public/templates/users.xlsx"));
    const [userName, phone] = [freshName(), freshPhone()];
    const filled = [["甲", userName, Number(phone), "县局", "一科", "专家", "本机构", "1,000", "2030-12-31"]];
    const sheet = await sheetOf(await writeSheet({ name: "名单", header: rows[0].cells, rows: filled }));
    expect((await admin.call(api.users.previewImport, sheet)).ready).toEqual([
      {
        row: 2,
        displayName: "甲",
        userName,
        phone,
        institutionName: "县局",
        department: "一科",
        roles: ["expert"],
        filePermission: 2,
        quota: 1000,
        quotaExpiresOn: "2030-12-31",
      },
    ]);
  });

  it("refuses too many rows, and another user's file", async () => {
    const sheet = await sheetOf(`姓名\n${"甲\n".repeat(501)}`);
    await expectRefusal(admin.call(api.users.previewImport, sheet), "sheet.tooManyRows");
    await expectRefusal(product.admin.call(api.users.previewImport, sheet), "record.notFound");
  });
});
