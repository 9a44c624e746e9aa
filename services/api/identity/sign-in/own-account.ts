/** What users do to their own password and phone. */
import { cipherKey, getUser, setPassword, type User } from "#api/identity/accounts/index.ts";
import { newPassword } from "#contract/credentials.ts";
import { maskPhone } from "#contract/identity/sign-in/values.ts";
import { api } from "#contract/index.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { decryptPassword } from "#contract/password-cipher.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, type Context, handle, handlePublic, type PublicContext } from "#platform/http/binding.ts";
import { sendCode, spendCode } from "./codes.ts";
import { checkPassword } from "./lockout.ts";
import { requireCodeSuffices } from "./options.ts";
import { matchesAny } from "./password-queue.ts";
import { bindPhone, findUserByPhone } from "./phones.ts";
import { recordAttempt } from "./trail.ts";

export const ownAccountHandlers: Binding[] = [
  handlePublic(api.signIn.sendResetCode, async ({ phone }, context) => {
    requireCodeSuffices(context.settings);
    return sendCode(context, phone, "reset-password");
  }),

  handlePublic(api.signIn.resetPassword, async ({ telephone: phone, smCode: code, uuid, ...typed }, context) => {
    requireCodeSuffices(context.settings);
    // Before the code, so that a slip in the password does not use it up.
    const password = await chosenPassword(context.db, typed);
    await spendCode(context, { phone, code, uuid, purpose: "reset-password" }, "smCode");
    const user = await findUserByPhone(context.db, phone);
    if (!user || user.isDisabled)
      throw Refusal.ofField("telephone", notice(user ? "login.disabled" : "login.noAccount"));
    await replacePassword(context, user, password, notice("audit.ownPasswordReset"));
  }),

  handle(api.signIn.setPassword, async (typed, context) => {
    const user = await getUser(context.db, context.caller.userId);
    if (user.passwordHash) throw new Refusal(notice("password.alreadySet"));
    await replacePassword(context, user, await chosenPassword(context.db, typed), notice("audit.ownPasswordSet"));
  }),

  handle(api.signIn.changePassword, async ({ oldPwd, ...typed }, context) => {
    const password = await chosenPassword(context.db, typed);
    const user = await confirmCaller(context, oldPwd, "oldPwd");
    if (password === decryptPassword(oldPwd, await cipherKey(context.db)))
      throw Refusal.ofField("newPwd", notice("password.unchanged"));
    await replacePassword(context, user, password, notice("audit.ownPasswordChanged"));
  }),

  handle(api.signIn.ownPhone, async (_, { db, caller }) => {
    const { phone } = await getUser(db, caller.userId);
    return { maskedPhone: phone && maskPhone(phone) };
  }),

  handle(api.signIn.sendBindCode, ({ phone }, context) => sendCode(context, phone, "bind-phone")),

  // The phone can reset the password, so a screen that was left signed in must not be enough to change it.
  handle(api.signIn.bindPhone, async ({ phone, code, password }, context) => {
    const user = await confirmCaller(context, password, "password");
    await spendCode(context, { phone, code, purpose: "bind-phone" });
    await bindPhone(context, user, phone);
  }),
];

export async function confirmCaller(context: Context, encrypted: string, field: string): Promise<User> {
  const { userName, passwordHash } = await getUser(context.db, context.caller.userId);
  if (!passwordHash) throw new Refusal(notice("password.notSet"));
  return checkPassword(context, { userName, encrypted, field, ifWrong: notice("password.wrong") });
}

async function chosenPassword(db: Database, typed: { newPwd: string; repeatPwd: string }): Promise<string> {
  const key = await cipherKey(db);
  const { data: password } = newPassword.safeParse(decryptPassword(typed.newPwd, key));
  if (!password) throw Refusal.ofField("newPwd", notice("password.rules"));
  if (password !== decryptPassword(typed.repeatPwd, key))
    throw Refusal.ofField("repeatPwd", notice("password.differs"));
  return password;
}

// Not one transaction, which on the embedded database would hold up everyone for as long as the hashing takes.
async function replacePassword(context: PublicContext, user: User, password: string, how: Notice): Promise<void> {
  const { PASSWORD_HISTORY, PASSWORD_MAX_DAYS, PASSWORD_CHANGE_FIRST } = context.settings;
  // Where a change can be demanded, a reset by SMS to the same password must not count as one.
  const current =
    user.passwordHash && (PASSWORD_HISTORY || PASSWORD_MAX_DAYS || PASSWORD_CHANGE_FIRST) ? [user.passwordHash] : [];
  const barred = new Set([...current, ...user.recentPasswordHashes.slice(0, PASSWORD_HISTORY)]);
  if (await matchesAny(context, password, [...barred])) throw Refusal.ofField("newPwd", notice("password.reused"));
  await setPassword(context.db, user.id, password, PASSWORD_HISTORY);
  await recordAttempt(context, user, how);
}
