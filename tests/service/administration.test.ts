import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { membersOf } from "#api/identity/accounts/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { POWERS } from "#contract/common/people.ts";
import { api } from "#contract/index.ts";
import { decryptPassword, encryptPassword } from "#contract/password-cipher.ts";
import { parseProxies } from "#contract/proxies.ts";
import { users } from "#schema/identity/accounts.ts";
import { apiKeys } from "#schema/identity/api-keys.ts";
import { documents } from "#schema/review/documents.ts";
import { reviewFile, uploadFile } from "#server/direct-client.ts";
import { answerOperator } from "#server/operator-requests.ts";
import { cityAndCounty, freshName, freshPhone, log, logged, trialUser } from "../support/administration.ts";
import { overNetwork } from "../support/command.ts";
import { policyText } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";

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

describe("an API key", () => {
  const make = (user, fields = {}) =>
    admin.call(api.apiKeys.create, { name: "办公系统", userName: user.userName, scope: "review", ...fields });
  const listed = async (by = admin) => (await by.call(api.apiKeys.list, {})).records;
  async function send({ secret }, path, body = undefined) {
    const headers = { authorization: `Bearer ${secret}` };
    const response = await fetch(`${product.url}/api/business/${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body,
    });
    return { http: response.status, ...(await response.json()) };
  }
  const start = (key) => send(key, "gs-file/startReview?fileName=a.txt&noStateSecrets=true", policyText());
  const review = (key, id, more = "") => send(key, `gs-document/getReview?id=${id}${more}`);
  const statusOf = async (key) => (await send(key, "gs-file/page", "{}")).http;
  const setDocument = (id, fields) => product.db.update(documents).set(fields).where(eq(documents.id, id));

  it("reviews a file as its account, sees no more than that does, and is named in the log", async () => {
    const key = await make(member);
    expect(await listed()).toMatchObject([{ state: "active", lastUsedAt: null, madeBy: admin.userName }]);
    const { id } = (await start(key)).data;
    const { data } = await review(key, id);
    expect(data).toMatchObject({ status: "reviewed", risk: "high", problems: [] });
    expect(data.findings.map(({ location }) => location)).toEqual(["第一条", "第三条"]);
    expect(await member.call(api.files.listOwn, {})).toMatchObject({ records: [{ id }] });
    expect(await review(key, await reviewFile(admin, "b.txt", policyText()))).toMatchObject({ http: 404, data: null });
    expect(await send(key, "gs-file/startReview?fileName=a.txt", "文")).toMatchObject({
      http: 422,
      msgKey: "upload.secretsUnconfirmed",
    });

    const [{ prefix, lastUsedAt }] = await listed();
    expect(lastUsedAt).not.toBeNull();
    const label = `办公系统 (${prefix})`;
    const userName = `${member.userName} · API ${label}`;
    expect((await log(admin, { keyword: prefix })).filter(({ kind }) => kind !== "administration")).toMatchObject([
      { userName, what: { key: "audit.documentViewed" } },
      { userName, what: { key: "audit.documentAdded" } },
    ]);
    await admin.call(api.apiKeys.revoke, key);
    expect((await log(admin, { kind: "administration" })).map(({ what }) => what)).toMatchObject([
      { key: "audit.userKeyRevoked", params: { key: label } },
      { key: "audit.userKeyMade.review", params: { key: label, name: member.userName } },
    ]);
    const kept = JSON.stringify([await product.db.select().from(apiKeys), await listed(), await log(admin)]);
    expect(kept).not.toContain(key.secret.slice(prefix.length));
  });

  it("stops with its account, after its last day, off the staff networks, and once revoked", async () => {
    const key = await make(member, { expiresOn: dayOf(new Date()) });
    const expireOn = (expiresOn) => product.db.update(apiKeys).set({ expiresOn }).where(eq(apiKeys.id, key.id));
    const standing = async () => [await statusOf(key), (await listed())[0].state];
    expect(await standing()).toEqual([200, "active"]);
    expect(await statusOf({ secret: `${key.secret}x` })).toBe(401);
    await admin.call(api.users.disable, member);
    expect(await standing()).toEqual([401, "suspended"]);
    await admin.call(api.users.enable, member);
    await expireOn(dayOf(new Date(Date.now() - 86_400_000)));
    expect(await standing()).toEqual([401, "expired"]);
    await expireOn(null);

    const id = await reviewFile(admin, "a.txt", policyText());
    await setDocument(id, { ownerId: member.id, status: "analysing" });
    await product.db.update(apiKeys).set({ lastUsedAt: null }).where(eq(apiKeys.id, key.id));
    const waiting = review(key, id);
    await expect.poll(async () => (await listed())[0].lastUsedAt).not.toBeNull();
    await admin.call(api.apiKeys.revoke, key);
    await setDocument(id, { status: "reviewed" });
    await product.platform.signals.send(`progress:${id}`);
    expect(await waiting).toMatchObject({ http: 401, msgKey: "key.invalid" });
    expect(await standing()).toEqual([401, "revoked"]);

    const next = await make(member);
    withSettings(product, { STAFF_NETWORKS: parseProxies("192.0.2.0/24") });
    expect(await start(next)).toMatchObject({ http: 403, msgKey: "login.outsideNetworks" });
  });

  it("is never given an unfinished, partial or failed review as if it were whole", async () => {
    const key = await make(member, { scope: "read" });
    const id = await reviewFile(member, "a.txt", policyText());
    await setDocument(id, { status: "queued" });
    expect(await review(key, id, "&wait=0")).toMatchObject({ http: 503, msgKey: "review.pending", data: null });
    await setDocument(id, { status: "partial", problems: [{ key: "document.interrupted", params: {} }] });
    expect(await review(key, id)).toMatchObject({ http: 422, msgKey: "review.partial", data: null });
    expect((await review(key, id, "&acceptPartial=true")).data).toMatchObject({
      status: "partial",
      problems: [expect.any(String)],
    });
    await setDocument(id, { status: "failed" });
    expect(await review(key, id, "&acceptPartial=true")).toMatchObject({ http: 422, msgKey: "review.failed" });
  });

  it("is made only for an account at or beneath the administrator, which is told", async () => {
    const beneath = await product.user(county);
    const key = await make(member);
    await make(beneath);
    expect(await product.toldTo(beneath)).toEqual(["message.keyMade"]);
    expect(await product.toldTo(countyAdmin)).toEqual(["message.above.keyMade"]);
    expect(await listed(countyAdmin)).toMatchObject([{ userName: beneath.userName }]);
    await expectRefusal(countyAdmin.call(api.apiKeys.revoke, key), "record.notFound");
    await expectRefusal(make(product.admin), "key.noAccount");
    await expectRefusal(make(member), "key.nameTaken");
    await expectRefusal(make(member, { name: "旧", expiresOn: "2020-01-01" }), "key.expiryPast");
    await admin.call(api.users.disable, member);
    await expectRefusal(make(member, { name: "新" }), "key.accountDisabled");
  });
});

describe("three separate administrators", () => {
  const command = async (request) =>
    JSON.parse(
      await answerOperator(
        product.platform,
        JSON.stringify({ command: "administrators", appoint: [], dismiss: [], ...request }),
      ),
    );
  let system, security, auditor;
  beforeEach(async () => {
    withSettings(product, { SEPARATE_ADMINISTRATORS: true });
    [system, security, auditor] = await Promise.all(POWERS.map((power) => product.user(city, { roles: [], power })));
  });

  it("cannot change each other's accounts, or their own", async () => {
    for (const { id, userName } of [system, security, auditor]) {
      const seen = await security.call(api.users.get, { id });
      for (const [by, endpoint, input] of [
        ...["unlock", "disable", "enable", "clearAuthenticator"].map((name) => [security, api.users[name], { id }]),
        [security, api.users.resetPasswords, { ids: [member.id, id] }],
        [security, api.users.linkOidc, { id, subject: "mine" }],
        [security, api.users.update, { ...seen, roles: ["administrator"], phone: freshPhone() }],
        [security, api.users.setRegions, { id, regions: [] }],
        [security, api.users.handOver, { id, toUserId: member.id }],
        [security, api.apiKeys.create, { name: "钥匙", userName, scope: "read" }],
        [system, api.users.update, { ...seen, roles: ["drafter"], displayName: "别人" }],
        [system, api.users.setQuota, { id, quota: 1 }],
        [system, api.users.remove, { id }],
      ])
        await expectRefusal(by.call(endpoint, input), "user.operatorOnly");
    }
    const office = await product.institution({ parentId: city.id });
    await product.user(office, { roles: [], power: "audit" });
    await expectRefusal(system.call(api.institutions.remove, office), "user.operatorOnly");
    await expectRefusal(
      security.call(api.users.handOver, { id: member.id, toUserId: security.id }),
      "user.successorMissing",
    );
    expect(await logged(auditor)).toEqual([]);

    withSettings(product, { SEPARATE_ADMINISTRATORS: false });
    await expectRefusal(admin.call(api.users.resetPasswords, { ids: [auditor.id] }), "user.operatorOnly");
  });

  it("need two of them to make an account that works", async () => {
    const password = encryptPassword("Passw0rd1", await key());
    for (const more of [{ roles: ["administrator"] }, { filePermission: 2 }, { password }])
      await expectRefusal(system.call(api.users.create, person(more)), "user.forSecurity");
    const newcomer = person({ phone: freshPhone() });
    const { id, passwords } = await system.call(api.users.create, newcomer);
    expect(passwords).toEqual([]);
    expect(await system.call(api.users.get, { id })).toMatchObject({ state: "disabled", hasPassword: false });

    await security.call(api.users.enable, { id });
    const [issued] = (await security.call(api.users.resetPasswords, { ids: [id] })).passwords;
    expect(await signIn(newcomer.userName, issued.password)).toMatchObject({ userId: id });
    expect((await log(auditor, { about: newcomer.userName })).map(({ userName }) => userName)).toEqual(
      [newcomer, security, security, system].map(({ userName }) => userName),
    );
  });

  it("hold an import and an invitation to the same rule", async () => {
    const userName = freshName();
    const fileId = await uploadFile(system, "名单.csv", `姓名,用户名,角色\n甲,${userName},\n乙,${freshName()},管理员`);
    const sheet = { fileId, institutionId: city.id };
    expect((await system.call(api.users.previewImport, sheet)).faulty).toMatchObject([
      { row: 3, faults: [{ what: { key: "user.forSecurity" } }] },
    ]);
    expect(await system.call(api.users.import, { ...sheet, count: 1 })).toEqual({ passwords: [] });

    const trial = await trialUser(product);
    const offer = person({ phone: trial.phone });
    await expectRefusal(system.call(api.invitations.send, { ...offer, roles: ["reviewer"] }), "user.forSecurity");
    const invitation = await system.call(api.invitations.send, offer);
    expect(await trial.call(api.invitations.get, invitation)).toMatchObject({ awaitsSecurity: true });
    await trial.call(api.invitations.accept, invitation);
    await expectRefusal(trial.call(api.profile.menu, {}), "login.expired");
    const { records } = await security.call(api.users.list, { state: "disabled" });
    expect(records.map((user) => user.userName)).toEqual([userName, trial.userName]);
  });

  it("each change their own part of an account", async () => {
    const change = async (by, fields) =>
      by.call(api.users.update, { ...(await by.call(api.users.get, member)), ...fields });
    const rights = { phone: freshPhone(), roles: ["reviewer"], filePermission: 2, hiddenMenus: ["/stock"] };
    const details = { displayName: "改名", department: "一科" };
    for (const [name, value] of Object.entries(rights))
      await expectRefusal(change(system, { [name]: value }), "user.forSecurity");
    for (const [name, value] of Object.entries(details))
      await expectRefusal(change(security, { [name]: value }), "user.forSystem");
    expect(await system.call(api.institutions.listDepartments, {})).toEqual([]);
    await change(security, rights);
    await change(system, details);
    expect(await system.call(api.users.get, member)).toMatchObject({ ...rights, ...details });
  });

  it("are named and dismissed by the operator, as new accounts whose password must be changed", async () => {
    const [userName, institution] = [freshName(), city.id];
    for (const second of [userName.toUpperCase(), member.userName]) {
      const appoint = [
        { userName, power: "audit" },
        { userName: second, power: "security" },
      ];
      expect(await command({ appoint, institution })).toMatchObject({
        isDone: false,
        message: expect.stringContaining("is taken"),
      });
    }
    const { message } = await command({ appoint: [{ userName, power: "audit" }], institution });
    const { token } = await signIn(userName, encryptPassword(/Password: (\S+)/.exec(message)[1], await key()));
    const named = overNetwork(product.url, token);
    await expectRefusal(named.call(api.auditLog.list, {}), "duty.password");

    expect(await command({ dismiss: [member.userName] })).toMatchObject({ isDone: false });
    expect((await command({ dismiss: [userName] })).message).not.toContain(userName);
    await expectRefusal(named.call(api.profile.menu, {}), "login.expired");
    expect(await logged(auditor, { about: userName, kind: "administration" })).toEqual([
      "audit.userDismissed",
      "audit.userAppointed",
    ]);
  });

  it("need an authenticator app where administrators do", async () => {
    withSettings(product, { AUTHENTICATOR_ROLES: ["administrator"] });
    await expectRefusal(auditor.call(api.auditLog.list, {}), "duty.authenticator");
  });
});
