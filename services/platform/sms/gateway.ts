import type { CodePurpose } from "#contract/identity/sign-in/values.ts";

export type CodeMessage = { phone: string; code: string; purpose: CodePurpose };

/**
 * - `throttled`: the gateway's own limit on this phone.
 * - `unconfirmed`: no answer in time, so the message may yet arrive.
 *
 * `cause` is for the log, and so never holds the code or the phone number.
 */
export type Delivery = { outcome: "sent" } | { outcome: "throttled" | "failed" | "unconfirmed"; cause: string };

/** Tries once and never again: a message whose answer was lost would be sent, and paid for, twice. */
export type SmsGateway = (message: CodeMessage) => Promise<Delivery>;
