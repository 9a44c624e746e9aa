import { z } from "zod";
import { FILE_PERMISSIONS, ROLES } from "#contract/common/people.ts";
import { phone } from "#contract/credentials.ts";
import { endpoints, ofSystemAdministrator, signedInJson } from "#contract/endpoint.ts";
import { done, id, line, moment, optional, pageOf, paging } from "#contract/fields.ts";
import { membership } from "./user-endpoints.ts";
import { INVITATION_STATES } from "./values.ts";

export const invitationFilters = z.object({ keyword: optional(line(50)), state: optional(z.enum(INVITATION_STATES)) });

const invitation = z.object({
  id,
  phone: z.string(),
  displayName: z.string(),
  institutionName: z.string(),
  department: z.string().nullable(),
  roles: z.array(z.enum(ROLES)),
  filePermission: z.literal(FILE_PERMISSIONS),
  inviterName: z.string(),
  state: z.enum(INVITATION_STATES),
  createdAt: moment,
  expiresAt: moment,
});
export type Invitation = z.output<typeof invitation>;

const ofInvitation = { input: z.object({ id }), output: done };

/** An administrator invites someone who registered by SMS. Only that person can read the invitation and answer it. */
export const invitationEndpoints = endpoints({
  list: {
    ...ofSystemAdministrator,
    path: "gs-invitation/page",
    input: invitationFilters.extend(paging),
    output: pageOf(invitation),
  },
  send: {
    ...ofSystemAdministrator,
    path: "gs-invitation/save",
    once: true,
    input: membership.extend({ institutionId: id, phone }),
    output: z.object({ id }),
  },
  withdraw: { ...ofSystemAdministrator, ...ofInvitation, path: "gs-invitation/withdraw" },
  get: {
    ...signedInJson,
    ...ofInvitation,
    method: "GET",
    path: "gs-invitation/getDetailById",
    /** `documents` counts those that would come along. `awaitsSecurity` says that accepting disables the account. */
    output: invitation.extend({ documents: z.number(), awaitsSecurity: z.boolean().default(false) }),
  },
  accept: { ...signedInJson, ...ofInvitation, path: "gs-invitation/accept" },
  decline: { ...signedInJson, ...ofInvitation, path: "gs-invitation/decline" },
});
