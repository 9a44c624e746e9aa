import { catalogue } from "#contract/common/wording.ts";

export const KEY_SCOPES = ["review", "read"] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];

/** A key is suspended while its account is disabled. */
export const KEY_STATES = ["active", "suspended", "expired", "revoked"] as const;
export type KeyState = (typeof KEY_STATES)[number];

export const keyScopeNames = catalogue({
  review: { zh: "上传审查并读取结果", en: "Upload, review and read findings" },
  read: { zh: "只读取审查结果", en: "Read findings only" },
});
