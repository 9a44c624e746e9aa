import { createInstitution } from "#api/accounts/index.ts";
import type { Product } from "./product.ts";

let phones = 0;
export const freshPhone = () => `140${String(++phones).padStart(8, "0")}`;

/** An account as registering by SMS leaves it. */
export async function trialUser(product: Product, fields = {}) {
  const personal = await createInstitution(product.db, { name: "试用", level: 4, isPersonal: true });
  return product.user(personal, { roles: [], phone: freshPhone(), ...fields });
}
