import { z } from "zod";
import { MENU } from "#contract/common/menu.ts";
import { FILE_PERMISSIONS, POWERS, ROLES } from "#contract/common/people.ts";
import { regionPath, regionText } from "#contract/common/regions/endpoints.ts";
import { encryptedPassword, phone, userName } from "#contract/credentials.ts";
import { endpoints, ofAdministrator, ofSystemAdministrator } from "#contract/endpoint.ts";
import {
  day,
  done,
  id,
  line,
  moment,
  noticeShape,
  optional,
  pageOf,
  paging,
  says,
  versioned,
  whole,
} from "#contract/fields.ts";
import { ACCOUNT_STATES, MAX_IMPORTED_USERS, MAX_USER_REGIONS } from "./values.ts";

/** Who someone is in an institution, and what they may do there. */
export const membership = z.object({
  displayName: line(50, "user.nameMissing"),
  /** By name. One that the institution lacks is added. */
  department: optional(line(50)),
  roles: z
    .array(z.enum(ROLES), says("user.rolesMissing"))
    .min(1, says("user.rolesMissing"))
    .overwrite((roles) => ROLES.filter((role) => roles.includes(role))),
  filePermission: whole(1, 2).pipe(z.literal(FILE_PERMISSIONS)).default(1),
});

const quota = z.coerce
  .string<number | string>()
  .normalize("NFKC")
  .trim()
  .regex(/^\d{1,6}$/, says("user.quotaInvalid"))
  .transform(Number);

export const newUser = membership.extend({
  institutionId: id,
  userName,
  phone: optional(phone),
  quota: optional(quota),
  quotaExpiresOn: optional(day),
});
export type NewUser = z.output<typeof newUser>;

export const userFilters = z.object({
  keyword: optional(line(50)),
  /** This institution alone, without those beneath it. */
  institutionId: optional(id),
  departmentId: optional(id),
  role: optional(z.enum(ROLES)),
  state: optional(z.enum(ACCOUNT_STATES)),
});

const userSummary = z.object({
  id,
  userName: z.string(),
  displayName: z.string(),
  phone: z.string().nullable(),
  institutionId: id,
  institutionName: z.string(),
  department: z.string().nullable(),
  roles: z.array(z.enum(ROLES)),
  /** Set for one of the three administrators, whose account only the operator changes. */
  power: z.enum(POWERS).nullable().default(null),
  state: z.enum(ACCOUNT_STATES),
  quota: z.number(),
  quotaExpiresOn: z.string().nullable(),
});
export type UserSummary = z.output<typeof userSummary>;

const userDetail = userSummary.extend({
  version: z.number(),
  filePermission: z.literal(FILE_PERMISSIONS),
  hiddenMenus: z.array(z.string()),
  /** Empty where the user has their institution's region. */
  regions: z.array(regionPath),
  hasPassword: z.boolean(),
  hasAuthenticator: z.boolean().default(false),
  /** Null where there is no single sign-on, and empty for an account that is not linked. */
  oidcSubject: z.string().nullable().default(null),
  mayRaiseQuota: z.boolean(),
  isSelf: z.boolean(),
  lockedUntil: moment.nullable(),
  createdAt: moment,
  /** Those to whom this user's work can be handed over. */
  colleagues: z.array(userSummary.pick({ id: true, userName: true, displayName: true, roles: true })),
});
export type UserDetail = z.output<typeof userDetail>;

/** `password` is encrypted as one on its way to the services is. It is kept nowhere, and cannot be asked for again. */
const issuedPassword = userSummary
  .pick({ id: true, userName: true, displayName: true, institutionName: true })
  .extend({ password: z.string() });
export type IssuedPassword = z.output<typeof issuedPassword>;

const passwords = z.array(issuedPassword);

const importPreview = z.object({
  ready: z.array(
    newUser.pick({ roles: true, filePermission: true }).extend({
      row: z.number(),
      userName: z.string(),
      displayName: z.string(),
      phone: z.string().optional(),
      institutionName: z.string(),
      department: z.string().optional(),
      quota: z.number().optional(),
      quotaExpiresOn: z.string().optional(),
    }),
  ),
  faulty: z.array(
    z.object({
      row: z.number(),
      displayName: z.string(),
      /** `column` is the template's heading, and `cell` is what the sheet holds under it. */
      faults: z.array(z.object({ column: z.string(), cell: z.string(), what: noticeShape })),
    }),
  ),
});
export type ImportPreview = z.output<typeof importPreview>;

/** A file sent through the upload call, and the institution for the rows that name none. */
export const userSheet = z.object({ fileId: id, institutionId: id });

const EITHER = ["system", "security"] as const;
const ofUser = { ...ofAdministrator, input: z.object({ id }), output: done } as const;

// The calls that give passwords are not `once`, which would store them readably. The portal answers a repeat itself.
export const userEndpoints = endpoints({
  list: {
    ...ofAdministrator,
    powers: EITHER,
    path: "gs-user/page",
    input: userFilters.extend(paging),
    output: pageOf(userSummary),
  },
  get: { ...ofUser, powers: EITHER, method: "GET", path: "gs-user/getDetailById", output: userDetail },
  create: {
    ...ofSystemAdministrator,
    path: "gs-user/save",
    /** Without `password`, one is generated and given in `passwords`. From a system administrator it gets none, and is disabled. */
    input: newUser.extend({ password: optional(encryptedPassword) }),
    output: z.object({ id, passwords }),
  },
  /** The name and department are the system administrator's to change, and the rest the security administrator's. */
  update: {
    ...ofUser,
    powers: EITHER,
    path: "gs-user/update",
    input: membership.extend({
      id,
      ...versioned,
      phone: optional(phone),
      hiddenMenus: z.array(z.enum(MENU.map(({ path }) => path))).default([]),
    }),
  },
  setRegions: {
    ...ofUser,
    path: "gs-user-config/saveUserRegions",
    /** With none, the user has their institution's region. */
    input: z.object({ id, regions: z.array(regionText).max(MAX_USER_REGIONS, says("user.tooManyRegions")) }),
  },
  setQuota: {
    ...ofUser,
    powers: ["system"],
    path: "gs-user/updateQuota",
    input: z.object({ id, quota, quotaExpiresOn: optional(day) }),
  },
  unlock: { ...ofUser, path: "gs-user/unlock" },
  clearAuthenticator: { ...ofUser, path: "gs-user/clearAuthenticator" },
  /** `subject` is the provider's `sub` for the person. Without it, the link is removed. */
  linkOidc: { ...ofUser, path: "gs-user/linkOidc", input: z.object({ id, subject: optional(line(255)) }) },
  disable: { ...ofUser, path: "gs-user/disable" },
  enable: { ...ofUser, path: "gs-user/enable" },
  remove: { ...ofUser, powers: ["system"], path: "gs-user/removeById" },
  handOver: {
    ...ofUser,
    path: "gs-user/handOver",
    input: z.object({ id, toUserId: z.guid(says("user.successorMissing")) }),
  },
  resetPasswords: {
    ...ofAdministrator,
    path: "gs-user/resetPasswords",
    input: z.object({ ids: z.array(id).min(1).max(MAX_IMPORTED_USERS) }),
    output: z.object({ passwords }),
  },
  previewImport: { ...ofSystemAdministrator, path: "gs-user/previewImport", input: userSheet, output: importPreview },
  import: {
    ...ofSystemAdministrator,
    path: "gs-user/import",
    /** The faulty rows are left out. `count` is how many the preview showed as ready; if that has changed, none are made. */
    input: userSheet.extend({ count: whole(1, MAX_IMPORTED_USERS) }),
    output: z.object({ passwords }),
  },
});
