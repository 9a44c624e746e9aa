import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { endSessionsOf, getInstitution, getUser } from "#api/identity/accounts/index.ts";
import { signInArea } from "#api/identity/sign-in/index.ts";
import { api } from "#contract/index.ts";
import { qrRequests, smsCodes } from "#schema/identity/sign-in.ts";
import { directClient } from "#server/direct-client.ts";
import { expectRefusal, PASSWORD } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";
import { calls, minutesAgo, profileOf, times, useSigningIn } from "../support/signing-in.ts";
import { ageCodes, newPhone, otherThan } from "../support/sms.ts";

const { gateway, product, seal, ask, holding, member, codeFor, trailOf } = useSigningIn();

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
