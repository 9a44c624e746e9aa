import { z } from "zod";
import { endpoints, ofAdministrator } from "#contract/endpoint.ts";
import { done, id, line, moment, optional, pageOf, paging } from "#contract/fields.ts";
import { TRIAL_ORDERS, TRIAL_STATES } from "./values.ts";

export const trialFilters = z.object({
  /** Part of a name, a user name or a phone number. */
  keyword: optional(line(50)),
  state: optional(z.enum(TRIAL_STATES)),
  /** The greatest comes first. Left out, it is by registration. */
  order: optional(z.enum(TRIAL_ORDERS)),
});

const trialAccount = z.object({
  id,
  userName: z.string(),
  displayName: z.string(),
  phone: z.string().nullable(),
  state: z.enum(TRIAL_STATES),
  registeredAt: moment,
  lastSeenAt: moment.nullable(),
  storedBytes: z.number(),
  storedFiles: z.number(),
});
export type TrialAccount = z.output<typeof trialAccount>;

const ofRoot = { ...ofAdministrator, access: "root-administrator" } as const;
const ofAccount = { ...ofRoot, input: z.object({ id }), output: done };

/** Nobody is above a trial account, so the root looks after it. It learns how much is stored, and never what. */
export const trialEndpoints = endpoints({
  list: { ...ofRoot, path: "gs-trial/page", input: trialFilters.extend(paging), output: pageOf(trialAccount) },
  disable: { ...ofAccount, path: "gs-trial/disable" },
  enable: { ...ofAccount, path: "gs-trial/enable" },
});
