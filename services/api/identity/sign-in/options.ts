import type { SignInOptions } from "#contract/identity/sign-in/endpoints.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Settings } from "#contract/settings.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { smsGateway } from "#platform/sms/index.ts";

export function optionsOf(settings: Settings): SignInOptions {
  const sms = settings.SMS_SECOND_FACTOR ? "second-factor" : settings.SMS_GATEWAY ? "on" : "off";
  return {
    sms,
    allowsRegistration: sms === "on" && settings.SMS_REGISTRATION,
    hasSingleSignOn: settings.OIDC_ISSUER !== undefined,
    rememberDays: settings.REMEMBER_ME_DAYS,
  };
}

/** For signing in or resetting by code. Under a second factor, either would make the phone alone enough. */
export function requireCodeSuffices(settings: Settings): void {
  const { sms } = optionsOf(settings);
  if (sms !== "on") throw new Refusal(notice(sms === "off" ? "sms.notSetUp" : "sms.notAlone"));
}

/** So that the operator hears of a gap at the start, and not from a user who cannot get in. */
export function checkSmsSettings(settings: Settings): void {
  if (!smsGateway(settings) && settings.SMS_SECOND_FACTOR)
    throw new OperatorError({
      zh: "启用 SMS_SECOND_FACTOR 须同时设置 SMS_GATEWAY，否则无人能够登录。",
      en: "SMS_SECOND_FACTOR needs SMS_GATEWAY, or nobody could sign in.",
    });
}
