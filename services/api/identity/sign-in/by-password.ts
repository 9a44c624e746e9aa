import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import { type Binding, handlePublic } from "#platform/http/binding.ts";
import { checkPassword } from "./lockout.ts";
import { afterFirstProof } from "./second-step.ts";

export const passwordHandlers: Binding[] = [
  handlePublic(api.signIn.withPassword, async ({ loginName, loginPassword, remember }, context) => {
    const user = await checkPassword(context, {
      userName: loginName,
      encrypted: loginPassword,
      field: "loginPassword",
      ifWrong: notice("login.failed"),
    });
    return afterFirstProof(context, user, "password", remember);
  }),
];
