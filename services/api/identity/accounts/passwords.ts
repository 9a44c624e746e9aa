import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";

// OWASP's scrypt setting for 32 MB. Each hash records its own cost, so this can be raised later.
const COST = { N: 2 ** 15, r: 8, p: 3 };

/** For `randomPassword` alone: its 92 bits cannot be guessed at any speed, and an import hashes hundreds at once. */
export const GENERATED_COST = { N: 2 ** 8, r: 8, p: 1 };

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password, salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export async function hashPassword(password: string, cost = COST): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt.toString("base64"), key.toString("base64")].join("$");
}

/** Takes as long without a hash, or with a cheap one, as with any other, so that timing does not tell whether an account exists. */
export async function matchesHash(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  if (Number(N) < COST.N) await hashPassword(password);
  const derived = await derive(password, Buffer.from(salt, "base64"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64"));
}

/** Letters and digits, less those that are easily misread when copied from a console. */
const ALPHABET = "abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";

export function randomPassword(): string {
  const password = Array.from({ length: 16 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return /\d/.test(password) && /[a-z]/i.test(password) ? password : randomPassword();
}
