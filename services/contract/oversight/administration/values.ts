export const ACCOUNT_STATES = ["active", "locked", "disabled"] as const;
export type AccountState = (typeof ACCOUNT_STATES)[number];

export const INVITATION_STATES = ["pending", "accepted", "declined", "withdrawn", "expired"] as const;
export type InvitationState = (typeof INVITATION_STATES)[number];

export const TRIAL_STATES = ["active", "disabled"] as const;
export const TRIAL_ORDERS = ["registered", "seen", "storage"] as const;

export const INVITATION_DAYS = 14;
export const MAX_IMPORTED_USERS = 500;
export const MAX_USER_REGIONS = 50;

export function userLink(id: string): string {
  return `/userDetail?id=${id}`;
}

export function invitationLink(id: string): string {
  return `/invitation?id=${id}`;
}
