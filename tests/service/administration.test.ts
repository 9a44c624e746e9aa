import { beforeEach, describe, expect, it } from "vitest";
import { membersOf } from "#api/identity/accounts/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { decryptPassword, encryptPassword } from "#contract/password-cipher.ts";
import { users } from "#schema/identity/accounts.ts";
import { reviewFile, uploadFile } from "#server/direct-client.ts";
import { cityAndCounty, freshName, freshPhone, log, logged, trialUser } from "../support/administration.ts";
import { policyText } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();
let city, county, admin, countyAdmin, member, administratorOf, person, detail, edit, key, signIn;
beforeEach(async () => {
  ({ city, county, admin, countyAdmin, member, administratorOf, person, detail, edit, key, signIn } =
    await cityAndCounty(product));
});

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

describe("an administrator beneath the root", () => {
  it("cannot change their own office's level or region, though one above can", async () => {
    const move = (by, fields) =>
      by.call(api.institutions.update, {
        id: county.id,
        name: "县局",
        level: 3,
        region: "330122",
        version: 0,
        overwrite: true,
        ...fields,
      });
    for (const fields of [
      { level: 2 },
      { region: "330100" },
      { region: "330106" },
      { id: county.id.toUpperCase(), level: 2 },
    ])
      await expectRefusal(move(countyAdmin, fields), "institution.placeFromAbove");
    await move(countyAdmin, { name: "县市场监管局" });
    await move(admin, { level: 2, region: "330100" });
  });

  it("cannot raise or extend their own quota, even through a second administrator", async () => {
    const { id } = countyAdmin;
    const setQuota = (by, quota, quotaExpiresOn = "2099-01-01") =>
      by.call(api.users.setQuota, { id, quota, quotaExpiresOn });
    await setQuota(admin, 10);
    for (const by of [countyAdmin, await administratorOf(county)]) {
      await expectRefusal(setQuota(by, 11), "user.quotaFromAbove");
      await expectRefusal(setQuota(by, 10, ""), "user.quotaFromAbove");
    }
    const second = person({ institutionId: county.id, roles: ["administrator"], quota: 999 });
    await expectRefusal(countyAdmin.call(api.users.create, second), "user.quotaFromAbove");
    await setQuota(countyAdmin, 9);
    await countyAdmin.call(api.users.setQuota, { id: (await product.user(county)).id, quota: 50 });
    await product.admin.call(api.users.setQuota, { id: product.admin.id, quota: 50 });
  });

  it("hands a task only to someone who can open it", async () => {
    const reviewer = (fields = {}) => product.user(city, { roles: ["reviewer"], ...fields });
    const [leaver, successor] = [await reviewer(), await reviewer()];
    const { id } = await leaver.call(api.tasks.create, { name: "任务" });
    const handTo = (user) => admin.call(api.users.handOver, { id: leaver.id, toUserId: user.id });
    for (const unfit of [member, await reviewer({ hiddenMenus: ["/stock"] })])
      await expectRefusal(handTo(unfit), "user.successorLacksScreen");
    expect(await leaver.call(api.tasks.record, { id })).toMatchObject({ canManage: true });
    await handTo(successor);
    expect(await successor.call(api.tasks.record, { id })).toMatchObject({ canManage: true });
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
      product.admin.call(api.institutions.update, {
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
    // Nanchang has a 西湖区 too.
    const lake = await create({ name: "西湖区局", region: "西湖区" });
    const tree = await admin.call(api.institutions.tree, {});
    expect(tree.find(({ name }) => name === "西湖区局").region).toMatchObject({ city: "杭州市", area: "西湖区" });
    await admin.call(api.institutions.remove, { id: lake.id });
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
