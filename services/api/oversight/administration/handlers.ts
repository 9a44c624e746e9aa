import { api } from "#contract/index.ts";
import { type Binding, handle } from "#platform/http/binding.ts";
import { disableUser, enableUser, handOver, removeUser, unlockUser } from "./account-state.ts";
import { listKeys, makeKey, revokeKey } from "./api-keys.ts";
import { addDepartment, listDepartments, removeDepartment, renameDepartment } from "./departments.ts";
import { importUsers, previewImport } from "./import.ts";
import { addInstitution, listInstitutions, removeInstitution, updateInstitution } from "./institutions.ts";
import {
  acceptInvitation,
  declineInvitation,
  listInvitations,
  readInvitation,
  sendInvitation,
  withdrawInvitation,
} from "./invitations.ts";
import { addUser } from "./new-users.ts";
import { resetPasswords } from "./passwords.ts";
import { listTrials, setTrialDisabled } from "./trials.ts";
import { setQuota, setRegions, updateUser } from "./user-edits.ts";
import { describeUser, listUsers } from "./user-list.ts";
import { clearAuthenticatorOf, linkOidc } from "./ways-in.ts";

const { institutions, users, invitations } = api;

export const handlers: Binding[] = [
  handle(institutions.tree, (_, context) => listInstitutions(context)),
  handle(institutions.create, async (creation, context) => ({ id: await addInstitution(context, creation) })),
  handle(institutions.update, (edit, context) => updateInstitution(context, edit)),
  handle(institutions.remove, ({ id }, context) => removeInstitution(context, id)),
  handle(institutions.listDepartments, ({ institutionId }, context) => listDepartments(context, institutionId)),
  handle(institutions.addDepartment, async ({ institutionId, name }, context) => ({
    id: await addDepartment(context, institutionId, name),
  })),
  handle(institutions.renameDepartment, ({ id, name }, context) => renameDepartment(context, id, name)),
  handle(institutions.removeDepartment, ({ id }, context) => removeDepartment(context, id)),

  handle(users.list, (query, context) => listUsers(context, query)),
  handle(users.get, ({ id }, context) => describeUser(context, id)),
  handle(users.create, (fields, context) => addUser(context, fields)),
  handle(users.update, (edit, context) => updateUser(context, edit)),
  handle(users.setRegions, ({ id, regions }, context) => setRegions(context, id, regions)),
  handle(users.setQuota, (quota, context) => setQuota(context, quota)),
  handle(users.unlock, ({ id }, context) => unlockUser(context, id)),
  handle(users.clearAuthenticator, ({ id }, context) => clearAuthenticatorOf(context, id)),
  handle(users.linkOidc, ({ id, subject }, context) => linkOidc(context, id, subject)),
  handle(users.disable, ({ id }, context) => disableUser(context, id)),
  handle(users.enable, ({ id }, context) => enableUser(context, id)),
  handle(users.remove, ({ id }, context) => removeUser(context, id)),
  handle(users.handOver, ({ id, toUserId }, context) => handOver(context, id, toUserId)),
  handle(users.resetPasswords, async ({ ids }, context) => ({ passwords: await resetPasswords(context, ids) })),
  handle(users.previewImport, (sheet, context) => previewImport(context, sheet)),
  handle(users.import, async (sheet, context) => ({ passwords: await importUsers(context, sheet) })),

  handle(invitations.list, (query, context) => listInvitations(context, query)),
  handle(invitations.send, async (offer, context) => ({ id: await sendInvitation(context, offer) })),
  handle(invitations.withdraw, ({ id }, context) => withdrawInvitation(context, id)),
  handle(invitations.get, ({ id }, context) => readInvitation(context, id)),
  handle(invitations.accept, ({ id }, context) => acceptInvitation(context, id)),
  handle(invitations.decline, ({ id }, context) => declineInvitation(context, id)),

  handle(api.trials.list, (query, context) => listTrials(context, query)),
  handle(api.trials.disable, ({ id }, context) => setTrialDisabled(context, id, true)),
  handle(api.trials.enable, ({ id }, context) => setTrialDisabled(context, id, false)),

  handle(api.apiKeys.list, (query, context) => listKeys(context, query)),
  handle(api.apiKeys.create, (fields, context) => makeKey(context, fields)),
  handle(api.apiKeys.revoke, ({ id }, context) => revokeKey(context, id)),
];
