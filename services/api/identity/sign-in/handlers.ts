import { audit } from "#api/common/audit-writer/index.ts";
import { cipherKey, endSession } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import { type Binding, handle, handlePublic } from "#platform/http/binding.ts";
import { authenticatorHandlers } from "./authenticator.ts";
import { codeHandlers } from "./by-code.ts";
import { oidcHandlers } from "./by-oidc.ts";
import { passwordHandlers } from "./by-password.ts";
import { qrHandlers } from "./by-qr.ts";
import { optionsOf } from "./options.ts";
import { ownAccountHandlers } from "./own-account.ts";
import { secondStepHandlers } from "./second-step.ts";

export const handlers: Binding[] = [
  handlePublic(api.signIn.options, async (_, { settings }) => optionsOf(settings)),

  handlePublic(api.signIn.cipherKey, (_, { db }) => cipherKey(db)),

  ...passwordHandlers,
  ...codeHandlers,
  ...qrHandlers,
  ...oidcHandlers,
  ...secondStepHandlers,
  ...ownAccountHandlers,
  ...authenticatorHandlers,

  handle(api.signIn.signOut, (_, context) =>
    context.db.transaction(async () => {
      await endSession(context.db, context.caller.sessionId);
      await audit(context, "sign-in", notice("audit.signedOut"));
    }),
  ),
];
