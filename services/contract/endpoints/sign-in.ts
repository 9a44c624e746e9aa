import { z } from "zod";
import { endpoints } from "../endpoint.ts";
import { done, line, nothing, says } from "../fields.ts";
import { ROLES, USER_NAME_LENGTH } from "../values/people.ts";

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

const app = { appCode: z.string().optional(), appId: z.string().optional() };

const loginResult = z.object({
  token: z.string(),
  userId: z.string(),
  userName: z.string(),
  tenantId: z.string(),
  loginPostInfo: z.object({ orgId: z.string(), orgName: z.string() }),
  uiasRoleList: z.array(z.object({ roleCode: z.enum(ROLES), roleName: z.string() })),
});
export type LoginResult = z.output<typeof loginResult>;

export const signInEndpoints = endpoints({
  cipherKey: {
    base: "business",
    method: "GET",
    path: "system/key",
    access: "public",
    kind: "json",
    input: nothing,
    output: z.array(z.string()),
  },
  withPassword: {
    base: "business",
    method: "POST",
    path: "gsUserExt/internalLogin",
    appCode: "leaving_message",
    access: "public",
    kind: "json",
    input: z.object({
      loginName: userName,
      loginPassword: encryptedPassword,
      ...app,
      loginType: z.literal("1").optional(),
      smCode: z.string().optional(),
    }),
    output: loginResult,
  },
  signOut: {
    base: "business",
    method: "POST",
    path: "gsUserExt/logout",
    access: "signed-in",
    kind: "json",
    input: nothing,
    output: done,
  },
});
