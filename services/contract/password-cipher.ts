// Passwords travel from the portal to the services under SM4-ECB, with a key that the services serve to anyone. That
// keeps them out of logs and casual captures. It does not replace TLS.
import smCrypto from "sm-crypto";

const KEY_LENGTH = 16;

function hexKey(keyParts: readonly string[]): string {
  return Buffer.from(keyParts.join("").replaceAll("-", "").slice(-KEY_LENGTH)).toString("hex");
}

export function encryptPassword(password: string, keyParts: readonly string[]): string {
  return Buffer.from(smCrypto.sm4.encrypt(password, hexKey(keyParts)), "hex").toString("base64");
}

/** Undefined if the text was not made with this key. */
export function decryptPassword(encrypted: string, keyParts: readonly string[]): string | undefined {
  try {
    return smCrypto.sm4.decrypt(Buffer.from(encrypted, "base64").toString("hex"), hexKey(keyParts));
  } catch {
    return undefined;
  }
}
