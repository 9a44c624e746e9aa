import { type ActionFunctionArgs, redirect, redirectDocument, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import { addressWith } from "#app/components/address.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { type Intent, intent, submit } from "#app/forms/submit.server.ts";
import { type RequestContext, requestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { TENANT_ID } from "#contract/common/wire.ts";
import { phone, userName } from "#contract/credentials.ts";
import { nothing, ticked } from "#contract/fields.ts";
import { type Admission, authenticatorCode, type SecondStep, smsCode } from "#contract/identity/sign-in/endpoints.ts";
import { api } from "#contract/index.ts";
import { localAddress, signInAddress } from "../addresses.ts";
import { authenticate, authenticateByOidc } from "../authenticator.server.ts";
import { codeWasSent, sendingOrUsing, sentCodeOf } from "./codes.server.ts";
import { signInMessages as messages } from "./messages.ts";
import { currentPassword, newPasswordForm, passwordSealer } from "./passwords.server.ts";

const passwordForm = z.object({ loginName: userName, loginPassword: currentPassword, remember: ticked });
const smsForm = z.object({ phone, code: smsCode, remember: ticked });
const resetForm = z.object({ telephone: phone, smCode: smsCode }).and(newPasswordForm);

/** The action of whichever page holds the sign-in dialog. */
export async function signInAction(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await requestContext(args);
  const { services, jar } = context;
  const step = await cookies.secondStep.read(jar);
  return submit(context, {
    password: intent(passwordForm, async (fields) => enter(context, await authenticate(context, "password", fields))),
    code: secondStepIntent(context, step),
    app: intent(z.object({ code: authenticatorCode }), async ({ code }) =>
      enter(context, await authenticate(context, "app", { code, ticket: step?.ticket })),
    ),
    sms: sendingOrUsing(
      "sms",
      intent(api.signIn.sendCode.input, async (to) =>
        codeWasSent(context, { form: "sms", ...to, uuid: await services.call(api.signIn.sendCode, to) }),
      ),
      intent(smsForm, async (fields) => enter(context, await authenticate(context, "sms", fields))),
    ),
    qr: intent(nothing, async () =>
      enter(context, await authenticate(context, "qr", { secret: (await cookies.qr.read(jar))?.secret })),
    ),
    forgot: resetIntent(context),
  });
}

/** Both legs of single sign-on. A link begins it, since the policy's `form-action` stops a form from leading off the site. */
export async function singleSignOn(context: RequestContext): Promise<TypedResponse<never>> {
  const { url, jar, settings } = context;
  const next = url.searchParams.get("next") ?? (await cookies.oidc.read(jar))?.next;
  const dialog = signInAddress(settings.PORTAL_MODE, { next });
  const response = await authenticateByOidc(context).then(
    (admission) => enter({ ...context, url: new URL(dialog, url) }, admission),
    (thrown: unknown) => redirectWithMessage(context, dialog, caughtProblem(thrown).problem, "fault"),
  );
  response.headers.append("set-cookie", await cookies.oidc.clear(jar));
  return response;
}

async function enter(context: RequestContext, admission: Admission): Promise<TypedResponse<never>> {
  if ("secondStep" in admission) return beginSecondStep(context, admission.secondStep);
  const { url, jar } = context;
  const { token, userId, userName, loginPostInfo, rememberDays } = admission;
  const login = { token, userId, userName, organId: loginPostInfo.orgId };
  const headers = new Headers();
  headers.append("set-cookie", await cookies.session.write(jar, login, rememberDays * 24 * 3600 || undefined));
  for (const used of [cookies.sentCode, cookies.secondStep, cookies.qr])
    headers.append("set-cookie", await used.clear(jar));
  // A whole new page, so that nothing of an earlier user's stays in the browser's memory.
  return redirectDocument(localAddress(url.searchParams.get("next")) ?? "/start", { headers });
}

async function beginSecondStep(context: RequestContext, step: SecondStep): Promise<TypedResponse<never>> {
  const page = addressWith(context.url, { login: "code", expired: undefined });
  if (step.factor === "app")
    return redirect(page, { headers: { "set-cookie": await cookies.secondStep.write(context.jar, step) } });
  const response = step.maskedPhone
    ? // If the code cannot go out, the password still stands, and the next page can ask again.
      await sendSecondCode(context, { ticket: step.ticket }, page).catch((thrown: unknown) =>
        redirectWithMessage(context, page, caughtProblem(thrown).problem, "fault"),
      )
    : await redirectWithMessage(context, page, context.t(messages.passwordAccepted));
  response.headers.append("set-cookie", await cookies.secondStep.write(context.jar, step));
  return response;
}

async function sendSecondCode(
  context: RequestContext,
  to: { ticket: string; phone?: string },
  page?: string,
): Promise<TypedResponse<never>> {
  const uuid = await context.services.call(api.signIn.sendSecondCode, to);
  return codeWasSent(context, { form: "code", phone: to.phone ?? "", uuid }, page);
}

function secondStepIntent(context: RequestContext, step: SecondStep | undefined): Intent<never> {
  const ticket = step?.ticket ?? "";
  const destination = z.object({ phone: step?.maskedPhone === null ? phone : phone.optional() });
  return sendingOrUsing(
    "code",
    intent(destination, (to) => sendSecondCode(context, { ...to, ticket })),
    intent(destination.extend({ code: smsCode }), async (fields) =>
      enter(context, await authenticate(context, "second-factor", { ...fields, ticket })),
    ),
  );
}

function resetIntent(context: RequestContext): Intent<never> {
  const { services, url, t } = context;
  return sendingOrUsing(
    "forgot",
    intent(z.object({ telephone: phone }), async ({ telephone }) => {
      const uuid = await services.call(api.signIn.sendResetCode, { phone: telephone, template: "FORGOT_PASSWORD" });
      return codeWasSent(context, { form: "forgot", phone: telephone, uuid });
    }),
    intent(resetForm, async ({ newPwd, repeatPwd, ...proof }) => {
      const seal = await passwordSealer(services);
      await services.call(api.signIn.resetPassword, {
        ...proof,
        newPwd: seal(newPwd),
        repeatPwd: seal(repeatPwd),
        uuid: (await sentCodeOf(context, "forgot"))?.uuid ?? "",
        tenantId: TENANT_ID,
        type: 2,
      });
      const signIn = addressWith(url, { login: "password", expired: undefined });
      const response = await redirectWithMessage(context, signIn, t(messages.passwordReset));
      response.headers.append("set-cookie", await cookies.sentCode.clear(context.jar));
      return response;
    }),
  );
}
