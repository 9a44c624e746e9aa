/** What the forms that take a password have in common. */
import type { TypedResponse } from "@remix-run/node";
import { z } from "zod";
import type { RequestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import type { Transport } from "#app/upstream/transport.server.ts";
import { LONGEST_LOGIN_PASSWORD } from "#contract/common/people.ts";
import { newPassword } from "#contract/credentials.ts";
import { says } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { signInAddress } from "../addresses.ts";

export const currentPassword = z
  .string(says("login.passwordMissing"))
  .min(1, says("login.passwordMissing"))
  .max(LONGEST_LOGIN_PASSWORD, says("login.passwordLength"));

export const newPasswordForm = z
  .object({
    newPwd: newPassword,
    repeatPwd: z.string(says("password.repeatMissing")).min(1, says("password.repeatMissing")),
  })
  .refine(({ newPwd, repeatPwd }) => newPwd === repeatPwd, { path: ["repeatPwd"], ...says("password.differs") });

/** Gives the function that encrypts a password for its way to the services. */
export async function passwordSealer(services: Transport): Promise<(password: string) => string> {
  const key = await services.call(api.signIn.cipherKey, {});
  return (password) => encryptPassword(password, key);
}

/** A new password has ended every session of the account, this one too. */
export async function signInAfresh(context: RequestContext, text: string): Promise<TypedResponse<never>> {
  const response = await redirectWithMessage(context, signInAddress(context.settings.PORTAL_MODE), text);
  response.headers.append("set-cookie", await cookies.session.clear(context.jar));
  return response;
}
