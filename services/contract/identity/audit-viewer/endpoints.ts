import { z } from "zod";
import { AUDIT_KINDS } from "#contract/common/audit-writer/values.ts";
import { endpoints, ofAdministrator } from "#contract/endpoint.ts";
import { day, fileInfo, id, line, moment, nothing, noticeShape, optional, pageOf, paging } from "#contract/fields.ts";

export const auditFilters = z.object({
  /** Part of a user name, a person's name or an IP address. */
  keyword: optional(line(50)),
  /** Part of the user name or the name of the account that an entry is about. */
  about: optional(line(50)),
  kind: optional(z.enum(AUDIT_KINDS)),
  /** This institution and those beneath it. */
  institutionId: optional(id),
  from: optional(day),
  to: optional(day),
});
export type AuditFilters = z.output<typeof auditFilters>;

const auditEntry = z.object({
  id: z.string(),
  at: moment,
  kind: z.enum(AUDIT_KINDS),
  what: noticeShape,
  link: z.string().nullable(),
  userName: z.string(),
  displayName: z.string().nullable(),
  /** The account that the entry is about, if there is one. */
  aboutUserName: z.string().nullable().default(null),
  aboutDisplayName: z.string().nullable().default(null),
  institutionName: z.string().nullable(),
  address: z.string(),
});
export type AuditEntry = z.output<typeof auditEntry>;

const ofAuditor = { ...ofAdministrator, powers: ["audit"] } as const;

export const auditLogEndpoints = endpoints({
  list: { ...ofAuditor, path: "gs-audit/page", input: auditFilters.extend(paging), output: pageOf(auditEntry) },
  integrity: {
    ...ofAuditor,
    method: "GET",
    path: "gs-audit/integrity",
    input: nothing,
    /** What the last check of the whole log found, and when it began. `fault` is null if the log was intact. */
    output: z.object({ checkedAt: moment.nullable(), fault: noticeShape.nullable() }),
  },
  export: {
    ...ofAuditor,
    method: "GET",
    kind: "download",
    path: "gs-audit/export",
    input: auditFilters,
    output: fileInfo,
  },
});
