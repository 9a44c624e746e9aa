import { randomUUID } from "node:crypto";
import { createInstitution } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import type { Product } from "./product.ts";

let phones = 0;
export const freshPhone = () => `140${String(++phones).padStart(8, "0")}`;

/** An account as registering by SMS leaves it. */
export async function trialUser(product: Product, fields = {}) {
  const personal = await createInstitution(product.db, { name: "试用", level: 4, isPersonal: true });
  return product.user(personal, { roles: [], phone: freshPhone(), ...fields });
}

export const freshName = () => `n${randomUUID().slice(0, 8)}`;
export const log = async (by, filters = {}) => (await by.call(api.auditLog.list, filters)).records;
export const logged = async (by, filters = {}) => (await log(by, filters)).map(({ what }) => what.key);

/** A city's office with a county's beneath it, their people, and the calls that are made as them. */
export async function cityAndCounty(product: Product) {
  const administratorOf = (institution) => product.user(institution, { roles: ["administrator"], filePermission: 2 });
  const city = await product.institution({ name: "市局", regionCode: "330100" });
  const county = await product.institution({ name: "县局", parentId: city.id, level: 3, regionCode: "330122" });
  const admin = await administratorOf(city);
  const countyAdmin = await administratorOf(county);
  const member = await product.user(city);
  const person = (fields = {}) => ({
    institutionId: city.id,
    userName: freshName(),
    displayName: "新人",
    roles: ["drafter"],
    ...fields,
  });
  const detail = (user) => admin.call(api.users.get, { id: user.id });
  const edit = async (by, user, fields) => by.call(api.users.update, { ...(await detail(user)), ...fields });
  const key = () => product.visitor.call(api.signIn.cipherKey, {});
  const signIn = (loginName, loginPassword) =>
    product.visitor.call(api.signIn.withPassword, { loginName, loginPassword });
  return { city, county, admin, countyAdmin, member, administratorOf, person, detail, edit, key, signIn };
}
