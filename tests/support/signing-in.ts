import { eq } from "drizzle-orm";
import { TOTP } from "otpauth";
import { beforeAll } from "vitest";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { auditEntries } from "#schema/common/audit-writer.ts";
import { users } from "#schema/identity/accounts.ts";
import { directClient } from "#server/direct-client.ts";
import { PASSWORD, useProduct } from "./product.ts";
import { newPhone, useSmsServer } from "./sms.ts";

export const calls = api.signIn;
export const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000);
export const profileOf = async (client) => (await client.call(api.profile.roleInfo, {})).userExt;
export const outcomes = (attempts) =>
  Promise.all(
    attempts.map((attempt) =>
      attempt.then(
        () => "ok",
        ({ key }) => key,
      ),
    ),
  );
export const times = (count, attempt) => outcomes(Array.from({ length: count }, attempt));
export const appCode = (key, periodsOn = 0) =>
  new TOTP({ secret: key }).generate({ timestamp: Date.now() + periodsOn * 30_000 });
export const KEY = "JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP";

/** A product with an SMS gateway, and the ways into it. */
export function useSigningIn() {
  const gateway = useSmsServer();
  const product = useProduct({ env: gateway.env });
  let office, key;
  beforeAll(async () => {
    office = await product.institution();
    key = await product.visitor.call(calls.cipherKey, {});
  });
  const seal = (password) => encryptPassword(password, key);
  const ask = (endpoint, input) => product.visitor.call(endpoint, input);
  const change = (user, fields) => product.db.update(users).set(fields).where(eq(users.id, user.id));
  const holding = (login) => directClient(product.dispatch, { ...login, organId: "" });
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

  const asAdministrator = async (endpoint, input) => (await member({ roles: ["administrator"] })).call(endpoint, input);

  const finish = ({ secondStep: { ticket } }, code) => ask(calls.withAuthenticator, { ticket, code });

  return {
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
    finish,
  };
}
