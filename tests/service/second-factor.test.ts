import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { getUser, resetPasswordOf, setPassword } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import { secondSteps } from "#schema/identity/sign-in.ts";
import { expectRefusal, PASSWORD } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";
import { appCode, calls, KEY, minutesAgo, profileOf, times, useSigningIn } from "../support/signing-in.ts";
import { newPhone, otherThan } from "../support/sms.ts";

const { gateway, product, seal, ask, holding, newPasswords, member, byPassword, codeFor, trailOf, finish } =
  useSigningIn();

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
