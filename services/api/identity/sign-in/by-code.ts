/** Signing in with an SMS code alone, which for a new number opens a trial account. */
import { randomInt } from "node:crypto";
import { createInstitution, createUser, findUserByName, type User } from "#api/identity/accounts/index.ts";
import { maskPhone } from "#contract/identity/sign-in/values.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, handlePublic, type PublicContext } from "#platform/http/binding.ts";
import { sendCode, spendCode } from "./codes.ts";
import { optionsOf, requireCodeSuffices } from "./options.ts";
import { findUserByPhone } from "./phones.ts";
import { afterFirstProof } from "./second-step.ts";
import { recordAttempt } from "./trail.ts";

export const codeHandlers: Binding[] = [
  handlePublic(api.signIn.sendCode, async ({ phone }, context) => {
    requireCodeSuffices(context.settings);
    return sendCode(context, phone, "sign-in");
  }),

  handlePublic(api.signIn.withCode, async ({ phone, code, remember }, context) => {
    requireCodeSuffices(context.settings);
    await spendCode(context, { phone, code, purpose: "sign-in" });
    const user = (await findUserByPhone(context.db, phone)) ?? (await register(context, phone));
    return afterFirstProof(context, user, "sms", remember);
  }),
];

async function register(context: PublicContext, phone: string): Promise<User> {
  const { db, settings } = context;
  if (!optionsOf(settings).allowsRegistration) {
    await recordAttempt(context, maskPhone(phone), notice("audit.unknownAccount"));
    throw Refusal.ofField("phone", notice("login.noAccount"));
  }
  return db.transaction(async () => {
    const { id: institutionId } = await createInstitution(db, { name: "个人试用", level: 3, isPersonal: true });
    const names = { userName: await freeUserName(db), displayName: `用户${phone.slice(-4)}` };
    const user = await createUser(db, { ...names, institutionId, phone, roles: [] });
    await recordAttempt(context, user, notice("audit.registered"));
    return user;
  });
}

/** Not the phone number, which can change and which others would then see wherever the name is shown. */
async function freeUserName(db: Database): Promise<string> {
  const name = `user${randomInt(10_000_000, 100_000_000)}`;
  return (await findUserByName(db, name)) ? freeUserName(db) : name;
}
