/** The fields by which a person is known, wherever they are typed. */
import { z } from "zod";
import { USER_NAME_LENGTH } from "./common/people.ts";
import { line, says } from "./fields.ts";

/** Typed with a Chinese input method, a name often arrives in full-width letters. */
export const userName = line(1000, "login.nameMissing")
  .normalize("NFKC")
  .min(USER_NAME_LENGTH.min, says("login.nameLength"))
  .max(USER_NAME_LENGTH.max, says("login.nameLength"));

/** A password as `encryptPassword` gives it. */
export const encryptedPassword = z
  .string(says("login.passwordMissing"))
  .min(1, says("login.passwordMissing"))
  .max(1000);

/** 8 to 16 characters, with both letters and digits and nothing else. */
export const newPassword = z
  .string(says("login.passwordMissing"))
  .min(1, says("login.passwordMissing"))
  .regex(/^(?=.*[A-Za-z])(?=.*\d)[A-Za-z\d]{8,16}$/, says("password.rules"));

/** A mobile number, also with spaces, dashes, +86 or full-width digits. It comes out as eleven digits. */
export const phone = line(1000, "phone.missing")
  .normalize("NFKC")
  .overwrite((typed) => typed.replace(/[\s()\p{Pd}\p{Cf}]/gu, "").replace(/^(\+|00)?86(?=\d{11}$)/, ""))
  .regex(/^1[3-9]\d{9}$/, says("phone.invalid"));
