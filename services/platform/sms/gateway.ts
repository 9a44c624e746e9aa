import type { CodePurpose } from "#contract/identity/sign-in/values.ts";

export type CodeMessage = { phone: string; code: string; purpose: CodePurpose };

/**
 * - `throttled`: the gateway's own limit on this phone.
 * - `unconfirmed`: no answer, or none from the gateway itself, so the message may yet arrive.
 *
 * `cause` is for the log, and so never holds the code or the phone number.
 */
export type Delivery = { outcome: "sent" } | { outcome: "throttled" | "failed" | "unconfirmed"; cause: string };

/** Tries once and never again: a message whose answer was lost would be sent, and paid for, twice. */
export type SmsGateway = (message: CodeMessage) => Promise<Delivery>;

/** The codes of errors that come before any request is sent: no such host, no connection, or a refused certificate. */
const NEVER_SENT = /^(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|UNABLE_TO_/;

/** For a request that got no answer. Unless it cannot have arrived, its code must stay good. */
export function unanswered(cause = "no answer"): Delivery {
  return { outcome: NEVER_SENT.test(cause) ? "failed" : "unconfirmed", cause };
}
