export const AUDIT_KINDS = ["sign-in", "view", "download", "change", "decision", "export", "administration"] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];
