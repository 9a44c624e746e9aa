import { z } from "zod";
import { encryptedPassword, userName } from "../credentials.ts";
import { endpoints, signedInJson } from "../endpoint.ts";
import { done, nothing } from "../fields.ts";
import { ROLES } from "../values/people.ts";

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
    ...signedInJson,
    path: "gsUserExt/logout",
    input: nothing,
    output: done,
  },
});
