/** What the forms that take an SMS code have in common. A cookie carries the sending over to the next page. */
import type { TypedResponse } from "@remix-run/node";
import { addressWith } from "#app/components/address.ts";
import { fieldId } from "#app/forms/form-state.ts";
import type { Intent } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { SMS_CODE } from "#contract/identity/sign-in/values.ts";
import { CODE_FIELDS, type CodeForm, SEND, type SentCode } from "./code-fields.tsx";
import { signInMessages as messages } from "./messages.ts";

/** One form with two buttons, so that asking for a code keeps what is typed in it. */
export function sendingOrUsing(name: CodeForm, send: Intent<never>, use: Intent<never>): Intent<never> {
  return (form, context) => {
    const { [SEND.name]: pressed, [CODE_FIELDS[name].code]: code } = form.values;
    const isSending = pressed === SEND.byButton || (pressed === SEND.byEnter && !code);
    return (isSending ? send : use)(form, context);
  };
}

/** Ends a post that sent a code, with the focus in the code's field. */
export async function codeWasSent(
  context: RequestContext,
  sent: { form: CodeForm; phone: string; uuid: string },
  page = addressWith(context.url, {}),
): Promise<TypedResponse<never>> {
  const target = fieldId(sent.form, CODE_FIELDS[sent.form].code);
  const response = await redirectWithMessage(context, `${page}#${target}`, context.t(messages.sent));
  response.headers.append("set-cookie", await cookies.sentCode.write(context.jar, { ...sent, at: Date.now() }));
  return response;
}

export async function sentCodeOf({ jar }: RequestContext, form: string): Promise<SentCode | null> {
  const sent = await cookies.sentCode.read(jar);
  if (sent?.form !== form) return null;
  const waitSeconds = Math.max(0, Math.ceil(SMS_CODE.resendSeconds - (Date.now() - sent.at) / 1000));
  return { phone: sent.phone, uuid: sent.uuid, waitSeconds };
}
