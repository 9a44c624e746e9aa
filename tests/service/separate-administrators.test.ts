import { beforeEach, describe, expect, it } from "vitest";
import { POWERS } from "#contract/common/people.ts";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { uploadFile } from "#server/direct-client.ts";
import { answerOperator } from "#server/operator-requests.ts";
import { cityAndCounty, freshName, freshPhone, log, logged, trialUser } from "../support/administration.ts";
import { overNetwork } from "../support/command.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";

const product = useProduct();
let city, admin, member, person, key, signIn;
beforeEach(async () => {
  ({ city, admin, member, person, key, signIn } = await cityAndCounty(product));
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
