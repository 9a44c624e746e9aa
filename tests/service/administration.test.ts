import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { membersOf } from "#api/accounts/index.ts";
import { audit } from "#api/audit/index.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices/index.ts";
import { decryptPassword, encryptPassword } from "#contract/password-cipher.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { writeSheet } from "#formats/write/sheet.ts";
import { users } from "#schema/accounts.ts";
import { auditEntries } from "#schema/audit.ts";
import { invitations } from "#schema/invitations.ts";
import { reviewFile, uploadFile } from "#server/direct-client.ts";
import { freshPhone, trialUser } from "../support/administration.ts";
import { bytesOf, policyText } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();
const administratorOf = (institution) => product.user(institution, { roles: ["administrator"], filePermission: 2 });
let city, county, admin, countyAdmin, member;
beforeEach(async () => {
  city = await product.institution({ name: "市局", regionCode: "330100" });
  county = await product.institution({ name: "县局", parentId: city.id, level: 3, regionCode: "330122" });
  admin = await administratorOf(city);
  countyAdmin = await administratorOf(county);
  member = await product.user(city);
});

const freshName = () => `n${randomUUID().slice(0, 8)}`;
const person = (fields = {}) => ({
  institutionId: city.id,
  userName: freshName(),
  displayName: "新人",
  roles: ["drafter"],
  ...fields,
});
const detail = (user) => admin.call(api.users.get, { id: user.id });
const edit = async (by, user, fields) => by.call(api.users.update, { ...(await detail(user)), ...fields });
const key = () => product.visitor.call(api.signIn.cipherKey, {});
const signIn = (loginName, loginPassword) =>
  product.visitor.call(api.signIn.withPassword, { loginName, loginPassword });
const log = async (by, filters = {}) => (await by.call(api.auditLog.list, filters)).records;
const logged = async (by, filters = {}) => (await log(by, filters)).map(({ what }) => what.key);

describe("an administrator's reach", () => {
  it("ends at their own institution and those beneath", async () => {
    const { id } = member;
    const { id: departmentId } = await admin.call(api.institutions.addDepartment, {
      institutionId: city.id,
      name: "一科",
    });
    const { phone } = await trialUser(product);
    const invitation = await admin.call(api.invitations.send, person({ phone }));
    const office = { name: "别处", level: 3, region: "桐庐县", version: 0 };
    const fileId = await uploadFile(countyAdmin, "名单.csv", `姓名,用户名\n甲,${freshName()}`);
    const calls = [
      ...["get", "unlock", "disable", "enable", "remove"].map((name) => [api.users[name], { id }]),
      [api.users.create, person()],
      [api.users.update, await detail(member)],
      [api.users.setRegions, { id, regions: [] }],
      [api.users.setQuota, { id, quota: 1 }],
      [api.users.handOver, { id, toUserId: admin.id }],
      [api.users.resetPasswords, { ids: [id] }],
      [api.users.import, { fileId, institutionId: city.id, count: 1 }],
      [api.institutions.create, { ...office, parentId: city.id }],
      [api.institutions.update, { ...office, id: city.id }],
      [api.institutions.remove, { id: city.id }],
      [api.institutions.listDepartments, { institutionId: city.id }],
      [api.institutions.addDepartment, { institutionId: city.id, name: "二科" }],
      [api.institutions.renameDepartment, { id: departmentId, name: "二科" }],
      [api.institutions.removeDepartment, { id: departmentId }],
      [api.invitations.send, person({ phone })],
      ...["withdraw", "get", "accept", "decline"].map((name) => [api.invitations[name], invitation]),
    ];
    for (const [endpoint, input] of calls) await expectRefusal(countyAdmin.call(endpoint, input), "record.notFound");

    expect((await countyAdmin.call(api.users.list, {})).records.map((user) => user.id)).toEqual([countyAdmin.id]);
    expect((await countyAdmin.call(api.invitations.list, {})).total).toBe(0);
    expect(await log(countyAdmin, { institutionId: city.id })).toEqual([]);
    expect(await admin.call(api.institutions.tree, {})).toMatchObject([
      { id: city.id, depth: 0, users: 2, departments: 1 },
      { id: county.id, depth: 1, users: 1, departments: 0 },
    ]);
    await expectRefusal(member.call(api.users.list, {}), "access.denied");
    await expectRefusal(member.call(api.institutions.listDepartments, { institutionId: county.id }), "access.denied");
    expect(await member.call(api.institutions.listDepartments, {})).toMatchObject([{ name: "一科" }]);
  });

  it("is made known to a lower institution, in its log and its messages", async () => {
    await admin.call(api.users.create, person());
    await admin.call(api.users.create, person({ institutionId: county.id }));
    await admin.call(api.users.resetPasswords, { ids: [countyAdmin.id] });

    expect((await product.toldTo(countyAdmin)).sort()).toEqual(["message.above.created", "message.above.reset"]);
    expect(await product.toldTo(admin)).toEqual([]);
    expect(await log(await administratorOf(county))).toMatchObject([
      { userName: admin.userName, what: { key: "audit.userPasswordReset" } },
      { userName: admin.userName, what: { key: "audit.userCreated" } },
    ]);
  });

  it("is made known to everyone in a lower institution that has no administrator", async () => {
    const bureau = await product.institution({ parentId: city.id });
    const clerk = await product.user(bureau);
    await admin.call(api.users.create, person({ institutionId: bureau.id, roles: ["administrator"] }));
    expect(await product.toldTo(clerk)).toEqual(["message.above.created"]);
  });
});

describe("an account", () => {
  it("signs in with its generated password, which is stored nowhere, or with a chosen one", async () => {
    const [issued] = (await admin.call(api.users.create, person({ department: "法规科" }))).passwords;
    const password = decryptPassword(issued.password, await key());
    expect(password).toMatch(/^[A-Za-z\d]{16}$/);
    expect(await signIn(issued.userName, issued.password)).toMatchObject({ userId: issued.id });
    expect(JSON.stringify([await log(admin), await product.db.select().from(users)])).not.toContain(password);
    expect(await detail(issued)).toMatchObject({ department: "法规科", quota: 3, state: "active" });

    const chosen = person({ password: encryptPassword("Chosen2026", await key()) });
    const { id, passwords } = await admin.call(api.users.create, chosen);
    expect(passwords).toEqual([]);
    expect(await signIn(chosen.userName, chosen.password)).toMatchObject({ userId: id });
    for (const weak of [encryptPassword("short1", await key()), "NotEncrypted1"])
      await expectRefusal(admin.call(api.users.create, person({ password: weak })), "password.rules");
  });

  it("shares its user name and phone number with no other", async () => {
    const { phone } = await product.user(county, { phone: freshPhone() });
    const create = (fields) => admin.call(api.users.create, person(fields));
    await expectRefusal(create({ userName: member.userName.toUpperCase() }), "user.userNameTaken");
    await expectRefusal(create({ phone: `+86 ${phone}` }), "user.phoneTaken");
    await expectRefusal(create({ phone: (await trialUser(product)).phone }), "user.phoneIsTrial");
    await expectRefusal(edit(admin, member, { phone }), "user.phoneTaken");
  });

  it("has new rights at once, and a second editor is told of the first", async () => {
    const opened = await detail(member);
    await edit(admin, member, { roles: ["reviewer"], filePermission: 2, hiddenMenus: ["/workOrder", "/increment"] });
    const menu = (await member.call(api.profile.menu, {})).map(({ menuUrl }) => menuUrl);
    expect(menu).toEqual(expect.arrayContaining(["/increment", "/stock"]));
    expect(menu).not.toContain("/workOrder");
    expect(await logged(admin)).toEqual([
      "audit.userMenusChanged",
      "audit.userPermissionChanged",
      "audit.userRolesChanged",
    ]);

    await expectRefusal(admin.call(api.users.update, opened), "administration.changed");
    await admin.call(api.users.update, { ...opened, overwrite: true });
    expect((await detail(member)).roles).toEqual(["drafter"]);
  });

  it("takes regions within its institution's, and a quota", async () => {
    const setRegions = (...regions) => admin.call(api.users.setRegions, { id: member.id, regions });
    const regions = async () => (await member.call(api.profile.regions, {})).bingList.map(({ area }) => area);
    await setRegions("杭州市/本级", "杭州西湖", "杭州市/西湖区");
    await expectRefusal(setRegions("宁波市"), "institution.regionOutside");
    expect(await regions()).toEqual(["本级", "西湖区"]);
    await setRegions();
    expect(await regions()).toEqual([""]);

    await admin.call(api.users.setQuota, { id: member.id, quota: "５０", quotaExpiresOn: dayOf(new Date()) });
    expect((await member.call(api.profile.roleInfo, {})).userExt).toMatchObject({ remainNumber: 50, expireDay: 1 });
    await expectRefusal(admin.call(api.users.setQuota, { id: member.id, quota: "" }), "user.quotaInvalid");
  });

  it("is found when locked, and unlocked", async () => {
    const locked = await product.user(city, { failedSignIns: 5, lockedUntil: new Date(Date.now() + 600_000) });
    const listed = async () => (await admin.call(api.users.list, { state: "locked" })).records.map(({ id }) => id);
    expect(await listed()).toEqual([locked.id]);
    await admin.call(api.users.unlock, { id: locked.id });
    expect(await listed()).toEqual([]);
  });

  it("loses its sessions for good when it is disabled or its password is reset", async () => {
    await admin.call(api.users.disable, { id: member.id });
    await admin.call(api.users.enable, { id: member.id });
    await admin.call(api.users.resetPasswords, { ids: [countyAdmin.id] });
    for (const user of [member, countyAdmin])
      await expect(user.call(api.profile.roleInfo, {})).rejects.toMatchObject({ kind: "login-invalid" });
  });

  it("is removed only if it has no records, and a leaver's documents go to a colleague", async () => {
    const id = await reviewFile(member, "措施.txt", policyText());
    const successor = await product.user(city);
    await expectRefusal(admin.call(api.users.remove, { id: member.id }), "user.hasRecords");
    await expectRefusal(
      admin.call(api.users.handOver, { id: member.id, toUserId: countyAdmin.id }),
      "user.successorMissing",
    );
    await admin.call(api.users.handOver, { id: member.id, toUserId: successor.id });
    expect((await successor.call(api.files.listOwn, {})).records).toMatchObject([{ id }]);
    expect(await product.toldTo(successor)).toEqual(["message.workHandedOver"]);

    const mistake = await product.user(city);
    await admin.call(api.users.remove, { id: mistake.id });
    await expectRefusal(detail(mistake), "record.notFound");
  });
});

describe("the last administrator", () => {
  const ways = {
    removed: (by, { id }) => by.call(api.users.remove, { id }),
    disabled: (by, { id }) => by.call(api.users.disable, { id }),
    demoted: (by, { id }) => by.call(api.users.update, { id, version: 0, displayName: "前任", roles: ["reviewer"] }),
  };

  it.each(Object.keys(ways))("cannot be %s, even when the last two are at the same moment", async (way) => {
    await expectRefusal(ways[way](product.admin, product.admin), "user.lastAdministrator");
    const second = await administratorOf(county);
    await Promise.allSettled([ways[way](admin, second), ways[way](admin, countyAdmin)]);
    expect(await membersOf(product.db, county.id, ["administrator"])).toHaveLength(1);

    const rival = await administratorOf(city);
    await Promise.allSettled([ways[way](admin, rival), ways[way](rival, admin)]);
    expect(await membersOf(product.db, city.id, ["administrator"])).toHaveLength(1);
  });
});

describe("an institution", () => {
  it("stands within the one above it, by level and by region", async () => {
    const create = (fields) =>
      admin.call(api.institutions.create, { parentId: city.id, name: "区局", level: 3, region: "萧山区", ...fields });
    const update = (fields) =>
      admin.call(api.institutions.update, {
        id: city.id,
        version: 0,
        name: "市局甲",
        level: 2,
        region: "杭州市",
        ...fields,
      });
    await expectRefusal(create({ name: "县局" }), "institution.nameTaken");
    await expectRefusal(create({ level: 1 }), "institution.levelAbove");
    await expectRefusal(create({ region: "宁波市" }), "institution.regionOutside");
    await expectRefusal(create({ region: "" }), "region.missing");
    await expectRefusal(update({ region: "宁波市" }), "institution.regionLeavesOut");
    await expectRefusal(update({ level: 4 }), "institution.levelBelow");
    await create({});
    expect((await admin.call(api.institutions.tree, {}))[1]).toMatchObject({
      name: "区局",
      region: { area: "萧山区" },
    });
  });

  it("at the root can be renamed and given a region", async () => {
    const root = { id: product.admin.institutionId, version: 0, name: "省局", level: 1, region: "浙江" };
    await product.admin.call(api.institutions.update, root);
    expect((await product.admin.call(api.profile.roleInfo, {})).userExt.orgName).toBe("省局");
    expect((await product.admin.call(api.profile.regions, {})).bingList).toMatchObject([{ province: "浙江省" }]);
  });

  it("is removed with its last account, unless it holds work", async () => {
    const remove = ({ id }) => admin.call(api.institutions.remove, { id });
    const township = await product.institution({ parentId: county.id, level: 4 });
    await expectRefusal(remove(city), "institution.notOwn");
    await expectRefusal(remove(county), "institution.inUse");
    expect((await detail(countyAdmin)).state).toBe("active");
    await remove(township);
    await remove(county);
    await expectRefusal(detail(countyAdmin), "record.notFound");
  });
});

describe("an invitation", () => {
  const invite = (by, { phone }, fields = {}) => by.call(api.invitations.send, person({ phone, ...fields }));

  it("brings a trial user in with their documents as drafts, once they accept", async () => {
    const trial = await trialUser(product);
    const id = await reviewFile(trial, "措施.txt", policyText(), { stage: "in-force" });
    const invitation = await invite(admin, trial, { roles: ["reviewer"], department: "一科" });
    const other = await invite(countyAdmin, trial, { institutionId: county.id });
    await expectRefusal(invite(admin, trial), "invitation.alreadySent");
    await expectRefusal(detail(trial), "record.notFound");
    await expectRefusal(admin.call(api.documents.record, { id }), "record.notFound");
    expect(await trial.call(api.invitations.get, invitation)).toMatchObject({ state: "pending", documents: 1 });

    await trial.call(api.invitations.accept, invitation);
    expect((await trial.call(api.profile.roleInfo, {})).userExt).toMatchObject({
      orgName: "市局",
      userLevel: 2,
      roles: ["reviewer"],
    });
    expect((await trial.call(api.files.listOwn, {})).records).toMatchObject([{ id, stage: "draft" }]);
    expect(await product.toldTo(admin)).toEqual(["message.invitationAccepted"]);
    await expectRefusal(trial.call(api.invitations.accept, other), "invitation.closed");
  });

  it("is only for a trial account, and cannot be accepted once declined, withdrawn or expired", async () => {
    await expectRefusal(invite(admin, { phone: freshPhone() }), "invitation.noTrialAccount");
    await expectRefusal(invite(admin, await product.user(county, { phone: freshPhone() })), "user.phoneTaken");
    const trial = await trialUser(product);
    for (const end of [
      (invitation) => trial.call(api.invitations.decline, invitation),
      (invitation) => admin.call(api.invitations.withdraw, invitation),
      ({ id }) =>
        product.db
          .update(invitations)
          .set({ expiresAt: new Date(0) })
          .where(eq(invitations.id, id)),
    ]) {
      const invitation = await invite(admin, trial);
      await end(invitation);
      await expectRefusal(trial.call(api.invitations.accept, invitation), "invitation.closed");
    }
    expect((await admin.call(api.invitations.list, {})).records.map(({ state }) => state)).toEqual([
      "expired",
      "withdrawn",
      "declined",
    ]);
  });

  it("lapses when the administrator who sent it is disabled or demoted", async () => {
    const trial = await trialUser(product);
    for (const dismiss of [
      ({ id }) => admin.call(api.users.disable, { id }),
      (user) => edit(admin, user, { roles: ["reviewer"] }),
    ]) {
      const leaver = await administratorOf(city);
      const invitation = await invite(leaver, trial, { roles: ["administrator"] });
      await dismiss(leaver);
      await expectRefusal(trial.call(api.invitations.accept, invitation), "invitation.closed");
    }
  });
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
    const [{ rows }] = readGrids(readFileSync("public/templates/users.xlsx"));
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
    const [{ rows }] = readGrids(await bytesOf(admin.download(api.auditLog.export, {})));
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
