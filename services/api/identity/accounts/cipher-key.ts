import type { Database } from "#platform/database/index.ts";
import { secretNamed } from "./secrets.ts";

/** The key that passwords travel under, in the parts in which it is served. */
export async function cipherKey(db: Database): Promise<string[]> {
  const key = await secretNamed(db, "password-cipher");
  return [key.slice(0, 18), key.slice(18)];
}
