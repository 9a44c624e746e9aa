import type { Area } from "#platform/area.ts";
import { profileHandlers } from "./profile.ts";
import { setSystemName } from "./system-name.ts";

export { appoint, dismiss, listAppointed, vacantPowers } from "./appointments.ts";
export { cipherKey } from "./cipher-key.ts";
export { type Handover, institutionChanged, type Joining, userJoined, workHandedOver } from "./events.ts";
export { requireSuccessorOpens } from "./handover.ts";
export { createInstitution, getInstitution, type Institution, isAtOrAbove, isAtOrBeneath } from "./institutions.ts";
export { createFirstAdministrator, FIRST_USER_NAME, resetPasswordOf } from "./operator.ts";
export { matchesHash, randomPassword } from "./passwords.ts";
export { givenRegions, regionsOfUser } from "./profile.ts";
export { secretNamed } from "./secrets.ts";
export {
  callerOfSession,
  callerOfUser,
  endSession,
  endSessionsOf,
  hashOfToken,
  identify,
  randomToken,
  startSession,
} from "./sessions.ts";
export { staffAt } from "./staff.ts";
export {
  allRootAdministrators,
  clearAuthenticator,
  createUser,
  findUserByName,
  getUser,
  hasQuotaExpired,
  membersOf,
  rootAdministrators,
  setGeneratedPassword,
  setPassword,
  type User,
  usableQuota,
} from "./users.ts";

export const accountsArea: Area = { handlers: [...profileHandlers, setSystemName] };
