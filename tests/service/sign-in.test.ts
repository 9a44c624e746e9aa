import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { getUser, setPassword } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import { parseProxies } from "#contract/proxies.ts";
import { sessions } from "#schema/identity/accounts.ts";
import { directClient } from "#server/direct-client.ts";
import { expectRefusal, PASSWORD } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";
import { calls, minutesAgo, outcomes, profileOf, times, useSigningIn } from "../support/signing-in.ts";
import { ageCodes, newPhone } from "../support/sms.ts";

const {
  gateway,
  product,
  seal,
  ask,
  change,
  holding,
  newPasswords,
  member,
  byPassword,
  codeFor,
  trailOf,
  asAdministrator,
} = useSigningIn();

describe("a password", () => {
  it("goes with the phone number too, which locks alike whether or not it has an account", async () => {
    const user = await member();
    const login = await byPassword({ userName: `+86 ${user.phone}` });
    expect((await profileOf(holding(login))).userName).toBe(user.userName);
    for (const phone of [user.phone, newPhone()]) {
      const tries = [phone, `+86${phone}`, `86 ${phone}`, phone, `0086${phone}`];
      const answers = await outcomes(tries.map((userName) => byPassword({ userName }, "wrong")));
      expect(answers.sort()).toEqual([...Array(4).fill("login.failed"), "login.locked"]);
    }
    await expectRefusal(byPassword(user), "login.locked");
  });

  it("signs in and out, and each step is audited", async () => {
    const user = await member();
    await expectRefusal(byPassword(user, "wrong"), "login.failed");
    const login = await byPassword({ userName: user.userName.toUpperCase() });
    expect(login).toMatchObject({ userId: user.id, uiasRoleList: [{ roleName: "起草人员" }], rememberDays: 0 });
    expect((await getUser(product.db, user.id)).failedSignIns).toBe(0);
    await holding(login).call(calls.signOut, {});
    await expectRefusal(profileOf(holding(login)), "login.expired");
    expect(await trailOf(user)).toEqual(["wrongPassword", "signedInByPassword", "signedOut"]);
  });

  it("gets five guesses even when they arrive together, and a name that is nobody's is answered alike", async () => {
    const user = await member();
    for (const claimed of [user, { userName: "nobody" }]) {
      expect((await times(7, () => byPassword(claimed, "wrong"))).sort()).toEqual([
        ...Array(4).fill("login.failed"),
        ...Array(3).fill("login.locked"),
      ]);
      await expect(byPassword(claimed)).rejects.toThrow("Try again in 15 min");
    }
    await expectRefusal(ask(calls.withCode, await codeFor(user.phone)), "login.locked");
    expect(await trailOf(user)).toEqual([
      ...Array(5).fill("wrongPassword"),
      "lockedOut",
      ...Array(4).fill("whileLocked"),
    ]);

    await change(user, { lockedUntil: minutesAgo(0) });
    await expectRefusal(byPassword(user, "wrong"), "login.failed");
    expect(await byPassword(user)).toMatchObject({ userId: user.id });
  });

  it("must be right before its holder is told that the account is disabled", async () => {
    const user = await member({ isDisabled: true });
    await expectRefusal(byPassword(user, "wrong"), "login.failed");
    await expectRefusal(byPassword(user), "login.disabled");
    await expectRefusal(ask(calls.withCode, await codeFor(user.phone)), "login.disabled");
    await expectRefusal(profileOf(user), "login.expired");
  });

  it("is changed only with the current one, which ends every session", async () => {
    const user = await member();
    const changeTo = (old, ...typed) =>
      user.call(calls.changePassword, { oldPwd: seal(old), ...newPasswords(...typed) });
    await expectRefusal(changeTo(PASSWORD, "lettersonly"), "password.rules");
    await expectRefusal(changeTo(PASSWORD, "Another12", "another12"), "password.differs");
    await expectRefusal(changeTo(PASSWORD, PASSWORD), "password.unchanged");
    await expectRefusal(changeTo("wrong", "Another12"), "password.wrong");
    await expectRefusal(user.call(calls.setPassword, newPasswords("Another12")), "password.alreadySet");
    expect((await getUser(product.db, user.id)).failedSignIns).toBe(1);

    await changeTo(PASSWORD, "Another12");
    await expectRefusal(profileOf(user), "login.expired");
    expect(await byPassword(user, "Another12")).toMatchObject({ userId: user.id });
  });

  it("is reset by a code that was sent for that, which also lifts a lock", async () => {
    const user = await member({ lockedUntil: minutesAgo(-10) });
    const reset = (smCode, uuid, password = "Another12") =>
      ask(calls.resetPassword, { telephone: user.phone, smCode, uuid, type: 2, ...newPasswords(password) });
    await expectRefusal(reset((await codeFor(user.phone)).code, ""), "sms.codeSpent");
    await ageCodes(product.db, user.phone, 60);

    const uuid = await ask(calls.sendResetCode, { phone: user.phone, template: "FORGOT_PASSWORD" });
    const code = gateway.codeFor(user.phone);
    await expectRefusal(reset(code, "another"), "sms.codeSpent");
    await expectRefusal(reset(code, uuid, "short1"), "password.rules");
    await reset(code, uuid);
    await expectRefusal(reset(code, uuid), "sms.codeSpent");
    await expectRefusal(profileOf(user), "login.expired");
    expect(await byPassword(user, "Another12")).toMatchObject({ userId: user.id });
  });
});

describe("a session", () => {
  const age = (user, fields) => product.db.update(sessions).set(fields).where(eq(sessions.userId, user.id));

  it("ends after the idle time, unless the operator lets it be remembered", async () => {
    const user = await member();
    const refused = holding(await byPassword(user, PASSWORD, { remember: true }));
    withSettings(product, { REMEMBER_ME_DAYS: 7 });
    const remembered = holding(await byPassword(user, PASSWORD, { remember: true }));
    const alive = () => outcomes([user, refused, remembered].map(profileOf));

    await age(user, { lastSeenAt: minutesAgo(119) });
    expect(await alive()).toEqual(["ok", "ok", "ok"]);
    await age(user, { lastSeenAt: minutesAgo(121) });
    expect(await alive()).toEqual(["login.expired", "login.expired", "ok"]);
    await age(user, { lastSeenAt: minutesAgo(121), createdAt: minutesAgo(7 * 24 * 60) });
    await expectRefusal(profileOf(remembered), "login.expired");
  });
});

it("stops checking passwords from an address that has sent too many wrong ones, and from no other", async () => {
  withSettings(product, { SIGN_IN_ADDRESS_LIMIT: 1 });
  const { userName: loginName } = await member();
  const from = (address, password) =>
    directClient(product.dispatch, undefined, { address }).call(calls.withPassword, {
      loginName,
      loginPassword: seal(password),
    });
  // The counters start afresh by the clock, so one of two guesses may fall in a new period.
  const guesses = [];
  for (let guess = 0; guess < 3; guess++) guesses.push(...(await outcomes([from("192.0.2.77", "Wrong1234")])));
  expect(guesses).toContain("login.tooManyFromAddress");
  expect(await outcomes([from("192.0.2.78", PASSWORD)])).toEqual(["ok"]);
});

describe("the operator's policy", () => {
  const work = (client) => client.call(api.messages.markManyRead, { ids: "all" });

  it("lets an issued or expired password do nothing but be changed, however its user came in", async () => {
    const [issued, old] = [await member(), await member({ passwordSetAt: minutesAgo(91 * 24 * 60) })];
    await asAdministrator(api.users.resetPasswords, { ids: [issued.id] });
    const byCode = holding(await ask(calls.withCode, await codeFor(issued.phone)));
    for (const client of [byCode, old]) await work(client);
    withSettings(product, { PASSWORD_CHANGE_FIRST: true, PASSWORD_MAX_DAYS: 90 });
    for (const client of [byCode, old]) await expectRefusal(work(client), "duty.password");
    await old.call(calls.changePassword, { oldPwd: seal(PASSWORD), ...newPasswords("Second222") });
    await work(holding(await byPassword(old, "Second222")));
  });

  it("refuses a recent password, also after an administrator's reset", async () => {
    withSettings(product, { PASSWORD_HISTORY: 2 });
    const user = await member();
    await setPassword(product.db, user.id, "Second222", 2);
    const { passwords } = await asAdministrator(api.users.resetPasswords, { ids: [user.id] });
    const client = holding(await ask(calls.withCode, await codeFor(user.phone)));
    const changeTo = (next) =>
      client.call(calls.changePassword, { oldPwd: passwords[0].password, ...newPasswords(next) });
    await expectRefusal(changeTo("Second222"), "password.reused");
    await changeTo("Third3333");
    expect((await getUser(product.db, user.id)).recentPasswordHashes).toHaveLength(2);
  });

  it("keeps staff calls and signing in to the listed networks, and leaves public calls open", async () => {
    const { token } = await member();
    withSettings(product, { STAFF_NETWORKS: parseProxies("192.0.2.0/24") });
    const from = (address) =>
      directClient(product.dispatch, { token, userId: "", userName: "", organId: "" }, { address });
    await work(from("192.0.2.7"));
    for (const outside of ["198.51.100.7", "127.0.0.1", "unknown"].map(from)) {
      await expectRefusal(work(outside), "login.outsideNetworks");
      await expectRefusal(outside.call(calls.sendCode, { phone: newPhone() }), "login.outsideNetworks");
      expect(await outside.call(api.regions.tree, { depth: 1 })).not.toHaveLength(0);
    }
  });
});
