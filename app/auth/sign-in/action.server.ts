import { type ActionFunctionArgs, redirectDocument, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import { addressWith } from "#app/components/address.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { type Intent, intent, submit } from "#app/forms/submit.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { openVisit, type Visit } from "#app/request/visit.server.ts";
import { phone, userName } from "#contract/credentials.ts";
import { type SecondStep, smsCode } from "#contract/endpoints/sign-in.ts";
import { nothing, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { TENANT_ID } from "#contract/values/wire.ts";
import { localAddress } from "../addresses.ts";
import { type Admission, authenticate } from "../authenticator.server.ts";
import { codeWasSent, sendingOrUsing, sentCodeOf } from "./codes.server.ts";
import { signInMessages as messages } from "./messages.ts";
import { currentPassword, newPasswordForm, passwordSealer } from "./passwords.server.ts";

const passwordForm = z.object({ loginName: userName, loginPassword: currentPassword, remember: ticked });
const smsForm = z.object({ phone, code: smsCode, remember: ticked });
const resetForm = z.object({ telephone: phone, smCode: smsCode }).and(newPasswordForm);

/** The action of whichever page holds the sign-in dialog. */
export async function signInAction(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const visit = await openVisit(args);
  const { services, jar } = visit;
  return submit(visit, {
    password: intent(passwordForm, async (fields) => enter(visit, await authenticate(visit, "password", fields))),
    code: secondStepIntent(visit, await cookies.secondStep.read(jar)),
    sms: sendingOrUsing(
      "sms",
      intent(api.signIn.sendCode.input, async (to) =>
        codeWasSent(visit, { form: "sms", ...to, uuid: await services.call(api.signIn.sendCode, to) }),
      ),
      intent(smsForm, async (fields) => enter(visit, await authenticate(visit, "sms", fields))),
    ),
    qr: intent(nothing, async () =>
      enter(visit, await authenticate(visit, "qr", { secret: (await cookies.qr.read(jar))?.secret })),
    ),
    forgot: resetIntent(visit),
  });
}

async function enter(visit: Visit, admission: Admission): Promise<TypedResponse<never>> {
  if ("secondStep" in admission) return beginSecondStep(visit, admission.secondStep);
  const { url, jar } = visit;
  const { token, userId, userName, loginPostInfo, rememberDays } = admission;
  const login = { token, userId, userName, organId: loginPostInfo.orgId };
  const headers = new Headers();
  headers.append("set-cookie", await cookies.session.write(jar, login, rememberDays * 24 * 3600 || undefined));
  for (const used of [cookies.sentCode, cookies.secondStep, cookies.qr])
    headers.append("set-cookie", await used.clear(jar));
  // A whole new page, so that nothing of an earlier user's stays in the browser's memory.
  return redirectDocument(localAddress(url.searchParams.get("next")) ?? "/start", { headers });
}

async function beginSecondStep(visit: Visit, step: SecondStep): Promise<TypedResponse<never>> {
  const page = addressWith(visit.url, { login: "code", expired: undefined });
  const response = step.maskedPhone
    ? // If the code cannot go out, the password still stands, and the next page can ask again.
      await sendSecondCode(visit, { ticket: step.ticket }, page).catch((thrown: unknown) =>
        redirectSaying(visit, page, caughtProblem(thrown).problem, "fault"),
      )
    : await redirectSaying(visit, page, visit.say(messages.passwordAccepted));
  response.headers.append("set-cookie", await cookies.secondStep.write(visit.jar, step));
  return response;
}

async function sendSecondCode(
  visit: Visit,
  to: { ticket: string; phone?: string },
  page?: string,
): Promise<TypedResponse<never>> {
  const uuid = await visit.services.call(api.signIn.sendSecondCode, to);
  return codeWasSent(visit, { form: "code", phone: to.phone ?? "", uuid }, page);
}

function secondStepIntent(visit: Visit, step: SecondStep | undefined): Intent<never> {
  const ticket = step?.ticket ?? "";
  const destination = z.object({ phone: step?.maskedPhone === null ? phone : phone.optional() });
  return sendingOrUsing(
    "code",
    intent(destination, (to) => sendSecondCode(visit, { ...to, ticket })),
    intent(destination.extend({ code: smsCode }), async (fields) =>
      enter(visit, await authenticate(visit, "second-factor", { ...fields, ticket })),
    ),
  );
}

function resetIntent(visit: Visit): Intent<never> {
  const { services, url, say } = visit;
  return sendingOrUsing(
    "forgot",
    intent(z.object({ telephone: phone }), async ({ telephone }) => {
      const uuid = await services.call(api.signIn.sendResetCode, { phone: telephone, template: "FORGOT_PASSWORD" });
      return codeWasSent(visit, { form: "forgot", phone: telephone, uuid });
    }),
    intent(resetForm, async ({ newPwd, repeatPwd, ...proof }) => {
      const seal = await passwordSealer(services);
      await services.call(api.signIn.resetPassword, {
        ...proof,
        newPwd: seal(newPwd),
        repeatPwd: seal(repeatPwd),
        uuid: (await sentCodeOf(visit, "forgot"))?.uuid ?? "",
        tenantId: TENANT_ID,
        type: 2,
      });
      const signIn = addressWith(url, { login: "password", expired: undefined });
      const response = await redirectSaying(visit, signIn, say(messages.passwordReset));
      response.headers.append("set-cookie", await cookies.sentCode.clear(visit.jar));
      return response;
    }),
  );
}
