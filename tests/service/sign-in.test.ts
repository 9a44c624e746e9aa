import { eq } from "drizzle-orm";
import { TOTP } from "otpauth";
import { beforeAll, describe, expect, it } from "vitest";
import { endSessionsOf, getInstitution, getUser, resetPasswordOf, setPassword } from "#api/identity/accounts/index.ts";
import { signInArea } from "#api/identity/sign-in/index.ts";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { parseProxies } from "#contract/proxies.ts";
import { auditEntries } from "#schema/common/audit-writer.ts";
import { sessions, users } from "#schema/identity/accounts.ts";
import { qrRequests, secondSteps, smsCodes } from "#schema/identity/sign-in.ts";
import { directClient } from "#server/direct-client.ts";
import { queryAfter, withProvider } from "../support/oidc.ts";
import { expectRefusal, PASSWORD, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";
import { ageCodes, newPhone, otherThan, useSmsServer } from "../support/sms.ts";

const gateway = useSmsServer();
const product = useProduct({ env: gateway.env });
const calls = api.signIn;

let office;
let seal;
beforeAll(async () => {
  office = await product.institution();
  const key = await product.visitor.call(calls.cipherKey, {});
  seal = (password) => encryptPassword(password, key);
});

const ask = (endpoint, input) => product.visitor.call(endpoint, input);
const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000);
const change = (user, fields) => product.db.update(users).set(fields).where(eq(users.id, user.id));
const holding = (login) => directClient(product.dispatch, { ...login, organId: "" });
const profileOf = async (client) => (await client.call(api.profile.roleInfo, {})).userExt;
const outcomes = (attempts) =>
  Promise.all(
    attempts.map((attempt) =>
      attempt.then(
        () => "ok",
        ({ key }) => key,
      ),
    ),
  );
const times = (count, attempt) => outcomes(Array.from({ length: count }, attempt));
const newPasswords = (password, repeat = password) => ({ newPwd: seal(password), repeatPwd: seal(repeat) });

/** With `PASSWORD`, whose hash is copied to save working it out again. */
async function member(fields = {}) {
  const user = await product.user(office, { phone: newPhone(), ...fields });
  await change(user, { passwordHash: product.admin.passwordHash });
  return user;
}

function byPassword({ userName }, password = PASSWORD, more = {}) {
  return ask(calls.withPassword, { loginName: userName, loginPassword: seal(password), ...more });
}

async function codeFor(phone) {
  await ask(calls.sendCode, { phone });
  return { phone, code: gateway.codeFor(phone) };
}

async function trailOf({ userName }) {
  const entries = await product.db
    .select()
    .from(auditEntries)
    .where(eq(auditEntries.userName, userName))
    .orderBy(auditEntries.id);
  return entries.map(({ what }) => what.key.replace("audit.", ""));
}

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

describe("an SMS code", () => {
  it("opens a trial account for a new number, however it is typed, and then signs in to the same one", async () => {
    const phone = "13812345678";
    await ask(calls.sendCode, { phone: "+86 １３８ 1234-5678" });
    const login = await ask(calls.withCode, { phone, code: gateway.codeFor(phone) });
    const trial = holding(login);
    expect(await profileOf(trial)).toMatchObject({
      userLevel: 1,
      roles: [],
      remainNumber: 3,
      hasPassword: false,
      isRoot: false,
    });
    expect(await getInstitution(product.db, login.loginPostInfo.orgId)).toMatchObject({
      isPersonal: true,
      parentId: null,
    });

    await ageCodes(product.db, phone, 60);
    expect(await ask(calls.withCode, await codeFor(phone))).toMatchObject({ userId: login.userId });
    expect(await trailOf(login)).toEqual(["registered", "signedInByCode", "signedInByCode"]);
  });

  it("lets the root disable a trial account, whose number then neither signs in nor registers again", async () => {
    const phone = newPhone();
    const again = async () => {
      await ageCodes(product.db, phone, 60);
      return ask(calls.withCode, await codeFor(phone));
    };
    const login = await again();
    await product.admin.call(api.trials.disable, { id: login.userId });
    await expectRefusal(profileOf(holding(login)), "login.expired");
    await expectRefusal(again(), "login.disabled");
    await product.admin.call(api.trials.enable, { id: login.userId });
    await expectRefusal(profileOf(holding(login)), "login.expired");
    expect(await again()).toMatchObject({ userId: login.userId });
    withSettings(product, { TRIAL_DAILY_CALLS: 2 });
    await expectRefusal(again(), "trial.calls");
  });

  it("with registration off, tells only the phone's holder that it has no account", async () => {
    withSettings(product, { SMS_REGISTRATION: false });
    await expectRefusal(ask(calls.withCode, await codeFor(newPhone())), "login.noAccount");
    const user = await member();
    expect(await ask(calls.withCode, await codeFor(user.phone))).toMatchObject({ userId: user.id });
  });

  it("works once, for five minutes and five tries, and only until the next is sent", async () => {
    const use = (offer) => ask(calls.withCode, offer);
    const once = await codeFor(newPhone());
    expect((await times(3, () => use(once))).sort()).toEqual(["ok", "sms.codeSpent", "sms.codeSpent"]);

    const old = await codeFor(newPhone());
    await ageCodes(product.db, old.phone, 300);
    await expectRefusal(use(old), "sms.codeSpent");

    const guessed = await codeFor(newPhone());
    const verdicts = await times(8, () => use({ ...guessed, code: otherThan(guessed.code) }));
    expect(verdicts.filter((key) => key === "sms.codeWrong")).toHaveLength(5);
    await expectRefusal(use(guessed), "sms.codeSpent");

    const first = await codeFor(newPhone());
    await ageCodes(product.db, first.phone, 60);
    await use(await codeFor(first.phone));
    await expectRefusal(use(first), "sms.codeSpent");
  });

  it("goes to one phone once a minute, five times an hour and ten a day", async () => {
    const phone = newPhone();
    const send = () => ask(calls.sendCode, { phone });
    expect((await times(3, send)).sort()).toEqual(["ok", "sms.wait", "sms.wait"]);
    for (const more of [4, 5]) {
      for (let sent = 0; sent < more; sent++) await ageCodes(product.db, phone, 60).then(send);
      await ageCodes(product.db, phone, 60);
      await expectRefusal(send(), "sms.tooManyForPhone");
      await ageCodes(product.db, phone, 3600);
    }
    await expectRefusal(send(), "sms.tooManyForPhone");

    await signInArea.scheduledJobs[0].run(product.platform, minutesAgo(-24 * 60));
    expect(await product.db.$count(smsCodes, eq(smsCodes.phone, phone))).toBe(0);
  });

  it("is limited by address only while codes go unused, and never where the address is unknown", async () => {
    withSettings(product, { SMS_ADDRESS_LIMIT: 2 });
    const sendFrom = (address, phone = newPhone()) =>
      directClient(product.dispatch, undefined, { address }).call(calls.sendCode, { phone });
    const phone = newPhone();
    await sendFrom("192.0.2.1", phone);
    await sendFrom("192.0.2.1");
    await expectRefusal(sendFrom("192.0.2.1"), "sms.tooManyUnused");
    await sendFrom("192.0.2.2");
    await ask(calls.withCode, { phone, code: gateway.codeFor(phone) });
    await sendFrom("192.0.2.1");
    for (const address of ["", "127.0.0.1"])
      expect(await times(3, () => sendFrom(address))).toEqual(["ok", "ok", "ok"]);

    withSettings(product, { SMS_DAILY_LIMIT: 9 });
    await expectRefusal(sendFrom(""), "sms.tooManyUnused");
  });

  it("that the gateway refuses is worth nothing and costs no wait; one that it may have sent still works", async () => {
    withSettings(product, { SMS_TIMEOUT_SECONDS: 2 });
    const phone = newPhone();
    const useLast = () => ask(calls.withCode, { phone, code: gateway.codeFor(phone) });
    gateway.answers.push({ status: 503 }, { status: 429 }, "silence");
    await expectRefusal(codeFor(phone), "sms.failed");
    await expectRefusal(useLast(), "sms.codeSpent");
    await expectRefusal(codeFor(phone), "sms.tooManyForPhone");
    await expectRefusal(codeFor(phone), "sms.unconfirmed");
    await expectRefusal(codeFor(phone), "sms.wait");
    expect(await useLast()).toHaveProperty("token");
    expect(product.errors.splice(0).map((line) => JSON.parse(line).error)).toEqual(["HTTP 503", "HTTP 429", "timeout"]);
  });

  it("cannot be had without a gateway", async () => {
    withSettings(product, { SMS_GATEWAY: undefined });
    await expectRefusal(codeFor(newPhone()), "sms.notSetUp");
    withSettings(product, { SMS_SECOND_FACTOR: true });
    await expect(signInArea.start(product.platform)).rejects.toThrow("SMS_SECOND_FACTOR needs SMS_GATEWAY");
  });

  it("binds a new phone, with the password, unless another account has it", async () => {
    const [user, other, phone] = [await member(), await member(), newPhone()];
    const bind = (to, password = PASSWORD) =>
      user.call(calls.bindPhone, { phone: to, code: gateway.codeFor(to), password: seal(password) });
    for (const to of [phone, other.phone]) await user.call(calls.sendBindCode, { phone: to });
    await expectRefusal(bind(other.phone), "phone.inUse");
    await expectRefusal(bind(phone, "wrong"), "password.wrong");
    await bind(phone);
    expect((await getUser(product.db, user.id)).phone).toBe(phone);
  });
});

describe("a QR code", () => {
  const start = () => ask(calls.startQr, { device: "Firefox · Linux" });
  const stateOf = async ({ secret }) => (await ask(calls.qrState, { secret })).state;
  const collect = ({ secret }) => ask(calls.withQr, { secret });
  const answer = (user, { scanId }, given = "confirmed") => user.call(calls.answerQr, { scanId, answer: given });

  it("signs in the browser that asked, once, as whoever confirmed", async () => {
    const [user, code] = [await member(), await start()];
    await expectRefusal(answer(product.visitor, code), "login.expired");
    expect(await user.call(calls.scanQr, code)).toMatchObject({
      checkNumber: code.checkNumber,
      device: "Firefox · Linux",
      address: "127.0.0.1",
    });
    expect(await stateOf(code)).toBe("scanned");
    await expectRefusal(collect(code), "qr.waiting");

    await answer(user, code);
    await expectRefusal(answer(await member(), code), "qr.expired");
    await expectRefusal(collect({ secret: code.scanId }), "qr.expired");
    expect((await times(2, () => collect(code))).sort()).toEqual(["ok", "qr.expired"]);
    expect(await trailOf(user)).toEqual(["qrConfirmed", "signedInByQr"]);
  });

  it("is worth nothing once declined, old, or confirmed by a session that has ended", async () => {
    const user = await member();
    const [declined, old, orphaned] = [await start(), await start(), await start()];
    await answer(user, declined, "declined");
    await expectRefusal(collect(declined), "qr.declined");

    await answer(user, old);
    await product.db
      .update(qrRequests)
      .set({ createdAt: minutesAgo(3) })
      .where(eq(qrRequests.scanId, old.scanId));
    await expectRefusal(collect(old), "qr.expired");

    await answer(user, orphaned);
    await endSessionsOf(product.db, user.id);
    await expectRefusal(collect(orphaned), "qr.expired");
  });
});

describe("with a second factor", () => {
  const require = () => withSettings(product, { SMS_SECOND_FACTOR: true });

  it("the password leads to a code, which goes to the account's phone whichever is named", async () => {
    require();
    const user = await member({ phone: "13700001234" });
    const answer = await byPassword(user);
    expect(answer).toEqual({ secondStep: { ticket: expect.any(String), factor: "sms", maskedPhone: "137****1234" } });
    const step = { ticket: answer.secondStep.ticket, phone: newPhone() };
    await ask(calls.sendSecondCode, step);
    expect(gateway.codeFor(step.phone)).toBeUndefined();

    const code = gateway.codeFor(user.phone);
    await expectRefusal(ask(calls.withSecondCode, { ticket: "another", code }), "login.startAgain");
    await expectRefusal(ask(calls.withSecondCode, { ...step, code: otherThan(code) }), "sms.codeWrong");
    await profileOf(holding(await ask(calls.withSecondCode, { ...step, code })));
    await expectRefusal(ask(calls.sendSecondCode, step), "login.startAgain");
    expect(await trailOf(user)).toEqual(["wrongCode", "signedInByBoth"]);
  });

  it("an account with no phone binds one on its way in", async () => {
    require();
    const [user, phone] = [await member({ phone: null }), newPhone()];
    const { ticket } = (await byPassword(user)).secondStep;
    await expectRefusal(ask(calls.sendSecondCode, { ticket }), "phone.missing");
    await ask(calls.sendSecondCode, { ticket, phone });
    await profileOf(holding(await ask(calls.withSecondCode, { ticket, phone, code: gateway.codeFor(phone) })));
    expect((await getUser(product.db, user.id)).phone).toBe(phone);
  });

  it("the step lapses with time, or with a new password", async () => {
    require();
    const [slow, reset] = [await member(), await member()];
    const steps = [(await byPassword(slow)).secondStep, (await byPassword(reset)).secondStep];
    await product.db
      .update(secondSteps)
      .set({ createdAt: minutesAgo(10) })
      .where(eq(secondSteps.userId, slow.id));
    await setPassword(product.db, reset.id, "Another12");
    for (const step of steps) await expectRefusal(ask(calls.sendSecondCode, step), "login.startAgain");
  });

  it("there is no way round by a code alone, a reset, or a QR code from an earlier session", async () => {
    const user = await member();
    const offer = await codeFor(user.phone);
    const qr = await ask(calls.startQr, {});
    await user.call(calls.answerQr, { ...qr, answer: "confirmed" });
    require();
    const reset = { telephone: user.phone, smCode: offer.code, uuid: "", ...newPasswords("Another12") };
    await expectRefusal(ask(calls.withCode, offer), "sms.notAlone");
    await expectRefusal(ask(calls.resetPassword, reset), "sms.notAlone");
    await expectRefusal(ask(calls.withQr, qr), "qr.expired");
    await expectRefusal(profileOf(user), "login.expired");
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

const asAdministrator = async (endpoint, input) => (await member({ roles: ["administrator"] })).call(endpoint, input);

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

const appCode = (key, periodsOn = 0) =>
  new TOTP({ secret: key }).generate({ timestamp: Date.now() + periodsOn * 30_000 });
const finish = ({ secondStep: { ticket } }, code) => ask(calls.withAuthenticator, { ticket, code });
const KEY = "JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP";

describe("an authenticator app", () => {
  it("is required by role, and then follows every way in, with each code good once", async () => {
    withSettings(product, { AUTHENTICATOR_ROLES: ["expert"] });
    const user = await member({ roles: ["expert"] });
    const other = holding(await byPassword(user));
    await expectRefusal(user.call(api.messages.markManyRead, { ids: "all" }), "duty.authenticator");
    const { key } = await user.call(calls.ownAuthenticator, {});
    const first = appCode(key);
    const { recoveryCodes } = await user.call(calls.addAuthenticator, { password: seal(PASSWORD), code: first });
    await expectRefusal(profileOf(other), "login.expired");

    const step = await byPassword(user);
    await expectRefusal(ask(calls.sendSecondCode, { ticket: step.secondStep.ticket }), "login.startAgain");
    await expectRefusal(finish(step, first), "authenticator.codeWrong");
    const next = appCode(key, 1);
    expect((await times(2, () => finish(step, next))).filter((outcome) => outcome === "ok")).toHaveLength(1);

    const bySms = await ask(calls.withCode, await codeFor(user.phone));
    expect(await finish(bySms, recoveryCodes[0].replaceAll("O", "0").toLowerCase())).toHaveProperty("token");
    const { scanId, secret } = await ask(calls.startQr, {});
    await user.call(calls.answerQr, { scanId, answer: "confirmed" });
    await expectRefusal(finish(await ask(calls.withQr, { secret }), recoveryCodes[0]), "authenticator.codeWrong");
    expect(await user.call(calls.ownAuthenticator, {})).toEqual({ recoveryCodesLeft: 9 });

    await user.call(calls.removeAuthenticator, { password: seal(PASSWORD), code: recoveryCodes[1] });
    expect((await getUser(product.db, user.id)).authenticatorKey).toBeNull();
  });

  it("gets five guesses, however often the sign-in starts again", async () => {
    const user = await member({ authenticatorKey: KEY });
    const [first, second] = [await byPassword(user), await ask(calls.withCode, await codeFor(user.phone))];
    const answers = [
      ...(await times(3, () => finish(first, "wrong"))),
      ...(await times(3, () => finish(second, "wrong"))),
    ];
    expect(answers.sort()).toEqual([
      ...Array(4).fill("authenticator.codeWrong"),
      ...Array(2).fill("authenticator.locked"),
    ]);
    await expectRefusal(finish(second, appCode(KEY)), "authenticator.locked");
  });

  it("is cleared by another administrator or by the operator", async () => {
    const [admin, user] = [
      await member({ authenticatorKey: KEY, roles: ["administrator"] }),
      await member({ authenticatorKey: KEY }),
    ];
    await expectRefusal(admin.call(api.users.clearAuthenticator, { id: admin.id }), "user.notOneself");
    await admin.call(api.users.clearAuthenticator, { id: user.id });
    await expectRefusal(profileOf(user), "login.expired");
    expect(await ask(calls.withCode, await codeFor(user.phone))).toHaveProperty("token");
    expect(await byPassword(admin, await resetPasswordOf(product.db, admin.userName))).toHaveProperty("token");
  });
});

describe("single sign-on", () => {
  async function returned() {
    const { url, secret } = await ask(calls.startOidc, {});
    return { secret, query: await queryAfter(url) };
  }

  it("signs in only a linked account, once, in the browser that began, and still asks for the second factor", async () => {
    const [user, another] = [await member(), await member()];
    await withProvider(product, user.userName);
    await expectRefusal(ask(calls.withOidc, await returned()), "oidc.notLinked");
    await asAdministrator(api.users.linkOidc, { id: user.id, subject: user.userName });
    await expectRefusal(asAdministrator(api.users.linkOidc, { id: another.id, subject: user.userName }), "oidc.taken");

    const answer = await returned();
    await expectRefusal(ask(calls.withOidc, { ...answer, secret: (await returned()).secret }), "oidc.failed");
    const login = await ask(calls.withOidc, answer);
    expect(login.userId).toBe(user.id);
    await expectRefusal(ask(calls.withOidc, answer), "oidc.failed");
    expect(product.errors.splice(0)).toHaveLength(2);

    withSettings(product, { SMS_SECOND_FACTOR: true });
    expect((await ask(calls.withOidc, await returned())).secondStep.factor).toBe("sms");
    product.platform.settings.SMS_SECOND_FACTOR = false;
    await change(user, { authenticatorKey: KEY });
    const step = await ask(calls.withOidc, await returned());
    expect(step.secondStep.factor).toBe("app");
    await asAdministrator(api.users.linkOidc, { id: user.id });
    await expectRefusal(finish(step, appCode(KEY)), "login.startAgain");
    await expectRefusal(profileOf(holding(login)), "login.expired");
  });

  it("refuses a token that the provider's published key did not sign", async () => {
    (await withProvider(product, "someone")).publishesOtherKey = true;
    await expectRefusal(ask(calls.withOidc, await returned()), "oidc.failed");
    expect(product.errors.splice(0).join()).toContain("signature");
  });
});
