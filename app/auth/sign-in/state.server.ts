import type { RequestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import type { SignInOptions } from "#contract/identity/sign-in/endpoints.ts";
import { SIGN_IN_VIEWS } from "#contract/identity/sign-in/values.ts";
import { api } from "#contract/index.ts";
import { sentCodeOf } from "./codes.server.ts";
import type { SignInState } from "./panel.tsx";
import { currentQr } from "./qr.server.ts";

/** While the services cannot be reached the forms still show, and posting one says what is wrong. */
const ASSUMED: SignInOptions = { sms: "on", allowsRegistration: false, hasSingleSignOn: false, rememberDays: 0 };

/** What `SignInPanel` needs for the view that the address names. It may add a cookie to `headers`. */
export async function signInState(context: RequestContext, headers: Headers): Promise<SignInState> {
  const asked = SIGN_IN_VIEWS.find((view) => view === context.url.searchParams.get("login")) ?? "password";
  if (asked === "qr") return { view: asked, qr: await currentQr(context, headers) };

  const sent = await sentCodeOf(context, asked);
  const step = asked === "code" && (await cookies.secondStep.read(context.jar));
  if (step) return step.factor === "app" ? { view: "app" } : { view: "code", sent, maskedPhone: step.maskedPhone };

  const options = await context.services.call(api.signIn.options, {}).catch((thrown: unknown) => {
    caughtProblem(thrown);
    return ASSUMED;
  });
  return { view: asked === "code" ? "password" : asked, sent, options };
}
