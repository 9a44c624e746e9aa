import { z } from "zod";
import { ROLES } from "#contract/common/people.ts";
import { encryptedPassword, phone, userName } from "#contract/credentials.ts";
import { endpoints, ofOwnAccount, signedInJson } from "#contract/endpoint.ts";
import { done, line, moment, nothing, optional, says } from "#contract/fields.ts";
import { QR_STATES } from "./values.ts";

const publicJson = { ...signedInJson, access: "public", isForStaff: true } as const;

/** Six digits, also full-width or with spaces. */
export const smsCode = line(1000, "sms.codeFormat")
  .normalize("NFKC")
  .overwrite((typed) => typed.replace(/\s/g, ""))
  .regex(/^\d{6}$/, says("sms.codeFormat"));

const app = { appCode: z.string().optional(), appId: z.string().optional(), tenantId: z.string().optional() };

/** Asks for a session that outlives the idle time. It counts only where the operator allows that. */
const remember = z.boolean().default(false);

/** Something random that a service gave out, and that only its holder knows. */
const secret = line(100);

/** Names a code that was sent. */
const codeUuid = z.string();

const loginResult = z.object({
  token: z.string(),
  userId: z.string(),
  userName: z.string(),
  tenantId: z.string(),
  loginPostInfo: z.object({ orgId: z.string(), orgName: z.string() }),
  uiasRoleList: z.array(z.object({ roleCode: z.enum(ROLES), roleName: z.string() })),
  /** For how long the browser may keep the token. With 0, until it closes. */
  rememberDays: z.number().default(0),
});
export type LoginResult = z.output<typeof loginResult>;

/** The first proof was right, and a code is needed too. For one by SMS, a user with no `maskedPhone` names a phone. */
export const secondStep = z.object({
  ticket: z.string(),
  factor: z.enum(["sms", "app"]).default("sms"),
  maskedPhone: z.string().nullable(),
});
export type SecondStep = z.output<typeof secondStep>;

const admission = z.union([loginResult, z.object({ secondStep })]);
export type Admission = z.output<typeof admission>;

/** The six digits that an authenticator app shows, or a recovery code, in either case and with any spaces or dashes. */
export const authenticatorCode = line(100, "authenticator.codeMissing")
  .normalize("NFKC")
  .overwrite((typed) => typed.replace(/[\s\p{Pd}]/gu, "").toUpperCase());

/** Until an app is set up, `key` is offered for typing into one, and `uri` for scanning. */
const authenticatorState = z.union([
  z.object({ recoveryCodesLeft: z.number() }),
  z.object({ key: z.string(), uri: z.string() }),
]);

const ofAuthenticator = {
  ...signedInJson,
  despiteDuty: true,
  input: z.object({ password: encryptedPassword, code: authenticatorCode }),
} as const;

const signInOptions = z.object({
  /** `second-factor`: a code is asked for after the password, and is never enough by itself. */
  sms: z.enum(["off", "on", "second-factor"]),
  allowsRegistration: z.boolean(),
  hasSingleSignOn: z.boolean().default(false),
  /** With 0, remember-me is hidden. */
  rememberDays: z.number(),
});
export type SignInOptions = z.output<typeof signInOptions>;

/** `scanId` goes into the picture, for the phone. `checkNumber` is shown on both screens. */
const qrCode = z.object({ scanId: z.string(), checkNumber: z.string() });

export const signInEndpoints = endpoints({
  options: { ...publicJson, method: "GET", path: "gsUserExt/loginOptions", input: nothing, output: signInOptions },
  cipherKey: { ...publicJson, method: "GET", path: "system/key", input: nothing, output: z.array(z.string()) },
  withPassword: {
    ...publicJson,
    path: "gsUserExt/internalLogin",
    appCode: "leaving_message",
    input: z.object({
      loginName: userName,
      loginPassword: encryptedPassword,
      ...app,
      loginType: z.literal("1").optional(),
      smCode: z.string().optional(),
      remember,
    }),
    output: admission,
  },
  sendSecondCode: {
    ...publicJson,
    path: "gs-sms/sendSecondFactorSms",
    /** `phone` counts only for an account that has none. */
    input: z.object({ ticket: secret, phone: optional(phone) }),
    output: codeUuid,
  },
  withSecondCode: {
    ...publicJson,
    path: "gsUserExt/secondFactorLogin",
    input: z.object({ ticket: secret, phone: optional(phone), code: smsCode }),
    output: loginResult,
  },
  signOut: { ...signedInJson, despiteDuty: true, path: "gsUserExt/logout", input: nothing, output: done },

  sendCode: { ...publicJson, path: "gs-sms/sendSms", input: z.object({ phone }), output: codeUuid },
  withCode: {
    ...publicJson,
    path: "gsUserExt/registerOrLogin",
    input: z.object({ phone, code: smsCode, ...app, remember }),
    output: admission,
  },

  startQr: {
    ...publicJson,
    path: "gs-qr-login/create",
    /** `device` is what the phone is told is asking. The `secret` stays with that browser. */
    input: z.object({ device: line(100).default("") }),
    output: qrCode.extend({ secret: z.string() }),
  },
  qrState: {
    ...publicJson,
    path: "gs-qr-login/getStatus",
    input: z.object({ secret }),
    output: z.object({ state: z.enum(QR_STATES) }),
  },
  scanQr: {
    ...ofOwnAccount,
    path: "gs-qr-login/scan",
    input: z.object({ scanId: secret }),
    output: z.object({ checkNumber: z.string(), device: z.string(), address: z.string(), askedAt: moment }),
  },
  answerQr: {
    ...ofOwnAccount,
    path: "gs-qr-login/answer",
    input: z.object({ scanId: secret, answer: z.enum(["confirmed", "declined"]) }),
    output: done,
  },
  withQr: { ...publicJson, path: "gs-qr-login/login", input: z.object({ secret }), output: admission },

  startOidc: {
    ...publicJson,
    path: "gs-oidc/start",
    input: nothing,
    /** The browser goes to `url`, and keeps `secret` for its return. */
    output: z.object({ url: z.string(), secret: z.string() }),
  },
  withOidc: {
    ...publicJson,
    path: "gs-oidc/login",
    /** `query` is that of the address to which the provider sent the browser back. */
    input: z.object({ secret, query: z.string().max(10_000) }),
    output: admission,
  },

  withAuthenticator: {
    ...publicJson,
    path: "gs-authenticator/login",
    input: z.object({ ticket: secret, code: authenticatorCode }),
    output: loginResult,
  },
  ownAuthenticator: { ...ofAuthenticator, path: "gs-authenticator/state", input: nothing, output: authenticatorState },
  addAuthenticator: {
    ...ofAuthenticator,
    path: "gs-authenticator/add",
    output: z.object({ recoveryCodes: z.array(z.string()) }),
  },
  removeAuthenticator: { ...ofAuthenticator, path: "gs-authenticator/remove", output: done },

  sendResetCode: {
    ...publicJson,
    path: "gs-sms/sendCodeSms",
    input: z.object({ phone, template: z.literal("FORGOT_PASSWORD") }),
    output: codeUuid,
  },
  resetPassword: {
    ...publicJson,
    base: "identity",
    path: "uias_login/updatePassword",
    input: z.object({
      telephone: phone,
      newPwd: encryptedPassword,
      repeatPwd: encryptedPassword,
      smCode: smsCode,
      uuid: secret,
      tenantId: app.tenantId,
      type: z.literal([2, "2"]).optional(),
    }),
    output: done,
  },
  setPassword: {
    ...signedInJson,
    despiteDuty: true,
    path: "gsUserExt/setPassword",
    input: z.object({ newPwd: encryptedPassword, repeatPwd: encryptedPassword }),
    output: done,
  },
  changePassword: {
    ...signedInJson,
    despiteDuty: true,
    path: "gsUserExt/changePassword",
    input: z.object({ oldPwd: encryptedPassword, newPwd: encryptedPassword, repeatPwd: encryptedPassword }),
    output: done,
  },

  ownPhone: {
    ...signedInJson,
    despiteDuty: true,
    method: "GET",
    path: "gsUserExt/getPhone",
    input: nothing,
    output: z.object({ maskedPhone: z.string().nullable() }),
  },
  sendBindCode: { ...ofOwnAccount, path: "gs-sms/sendBindSms", input: z.object({ phone }), output: codeUuid },
  bindPhone: {
    ...ofOwnAccount,
    path: "gsUserExt/bindPhone",
    input: z.object({ phone, code: smsCode, password: encryptedPassword }),
    output: done,
  },
});
