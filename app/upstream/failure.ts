import type { Language } from "#contract/common/wording.ts";
import { type Notice, type NoticeKey, wordNotice } from "#contract/notices.ts";

/**
 * - `login-invalid`: the token is no longer good.
 * - `refused`: the service turned the call down, with a message for the user.
 * - `fault`: the call did not get a proper answer, and may work if it is tried again.
 */
export type FailureKind = "login-invalid" | "refused" | "fault";

/** Every way in which a call can fail, worded for the user. */
export class ServiceFailure extends Error {
  override name = "ServiceFailure";

  constructor(
    readonly kind: FailureKind,
    message: string,
    /** Undefined for a message that the service sent only as text. */
    readonly key?: NoticeKey,
    readonly fields: Readonly<Record<string, string>> = {},
  ) {
    super(message);
  }

  static of(kind: FailureKind, key: NoticeKey, language: Language): ServiceFailure {
    return new ServiceFailure(kind, wordNotice({ key, params: {} }, language), key);
  }
}

export function wordFields(fields: Readonly<Record<string, Notice>>, language: Language): Record<string, string> {
  return Object.fromEntries(Object.entries(fields).map(([field, fault]) => [field, wordNotice(fault, language)]));
}
