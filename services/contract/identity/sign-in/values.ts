/** The views of the sign-in dialog, as `?login=` names them. `code` is the step after the password. */
export const SIGN_IN_VIEWS = ["password", "sms", "qr", "forgot", "code"] as const;

export const LOCKOUT = { failures: 5, minutes: 15 } as const;

export const SMS_CODE = { length: 6, resendSeconds: 60, validMinutes: 5, tries: 5 } as const;

/** A code is good only for what it was sent for. */
export const CODE_PURPOSES = ["sign-in", "reset-password", "second-factor", "bind-phone"] as const;
export type CodePurpose = (typeof CODE_PURPOSES)[number];

export const SECOND_STEP_MINUTES = 10;

/** The first proofs of who someone is. */
export const SIGN_IN_WAYS = ["password", "sms", "qr", "oidc"] as const;
export type SignInWay = (typeof SIGN_IN_WAYS)[number];

export const QR_VALID_MINUTES = 3;

/** A request that was used, or that never existed, counts as expired. */
export const QR_STATES = ["waiting", "scanned", "confirmed", "declined", "expired"] as const;
export type QrState = (typeof QR_STATES)[number];

/** 138****5678 */
export function maskPhone(phone: string): string {
  return `${phone.slice(0, 3)}****${phone.slice(-4)}`;
}
