import { catalogue } from "../wording.ts";

export const AUDIT_KINDS = ["sign-in", "view", "download", "change", "decision", "export", "administration"] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];

export const MAX_EXPORTED_ENTRIES = 20_000;

/** The chain's hash after so many entries. */
export type Anchor = { position: number; hash: string };

/** `entry` is an entry's number, or for `cut` and `rewritten` a position in the chain. */
export type ChainFault = { kind: "changed" | "removed" | "inserted" | "cut" | "rewritten"; entry: string };

export const auditKindNames = catalogue({
  "sign-in": { zh: "登录", en: "Sign-in" },
  view: { zh: "查看", en: "View" },
  download: { zh: "下载", en: "Download" },
  change: { zh: "修改", en: "Change" },
  decision: { zh: "审查决定", en: "Decision" },
  export: { zh: "导出", en: "Export" },
  administration: { zh: "管理", en: "Administration" },
});

/** For the screen and the exported sheet alike. */
export const auditWords = catalogue({
  title: { zh: "审计日志", en: "Audit log" },
  at: { zh: "时间", en: "Time" },
  user: { zh: "用户", en: "User" },
  institution: { zh: "机构", en: "Institution" },
  kind: { zh: "类别", en: "Kind" },
  what: { zh: "事项", en: "What happened" },
  address: { zh: "IP 地址", en: "IP address" },
  subject: { zh: "对象", en: "Subject" },
  about: { zh: "涉及账号", en: "Account concerned" },
  number: { zh: "编号", en: "Number" },
});
