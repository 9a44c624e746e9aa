import { z } from "zod";
import { DUTIES, FILE_PERMISSIONS, POWERS, ROLES } from "#contract/common/people.ts";
import { regionPath } from "#contract/common/regions/endpoints.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { modelInUse } from "../quota/endpoints.ts";

const userExt = z.object({
  userName: z.string().default(""),
  displayName: z.string(),
  orgName: z.string(),
  roles: z.array(z.enum(ROLES)),
  /** Set for a system, security or audit administrator. */
  power: z.enum(POWERS).nullable().default(null),
  /** The parts of administration that the user has, by their power or their role. */
  powers: z.array(z.enum(POWERS)).default([]),
  /** An administrator of the root institution. */
  isRoot: z.boolean().default(false),
  hasPassword: z.boolean().default(true),
  /** Until it is done, the services refuse nearly every other call. */
  duty: z.enum(DUTIES).optional(),
  /** 2 for a member of an institution, 1 for a trial account. */
  userLevel: z.number(),
  /** Null where no model is set. */
  model: modelInUse.nullable().default(null),
  /** Model analyses left; 0 once they have expired. */
  remainNumber: z.number().default(3),
  /** Days until those expire, counting today; 0 if they have expired or never do. */
  expireDay: z.number().default(0),
  /** The weekly, monthly and quarterly report switches. */
  autoPushReport: z.string().default("000"),
  /** The institution's own system title, which overrides the theme's. */
  systemName: z.string().nullable().default(null),
  /** Whether to send a message when a file is flagged. */
  illFilePush: z.boolean().default(false),
  filePermission: z.literal(FILE_PERMISSIONS).default(1),
});

/** What the portal loads, in this order, to know who is signed in. */
export const profileEndpoints = endpoints({
  roleInfo: {
    ...signedInJson,
    despiteDuty: true,
    method: "GET",
    path: "gsUserExt/queryUserExt",
    input: z.object({ belongPage: z.literal("GS-ADMIN").optional() }),
    output: z.object({ userExt }),
  },
  regions: {
    ...signedInJson,
    despiteDuty: true,
    path: "gs-user-config/listUserRegions",
    /** With 0, the county level is left out. */
    input: z.object({ isContainArea: z.literal([0, 1]).default(1) }),
    output: z.object({ bingList: z.array(regionPath) }),
  },
  menu: {
    ...signedInJson,
    despiteDuty: true,
    base: "identity",
    method: "GET",
    path: "uias-menu/listRecursiveMenuByBelong",
    input: z.object({ belongPage: z.literal("GS-WEB").optional() }),
    output: z.array(z.object({ menuName: z.string(), menuUrl: z.string(), menuImagePath: z.string() })),
  },
});
