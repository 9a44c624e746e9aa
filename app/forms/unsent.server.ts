/** A post whose login has ended goes back to the browser, to be sent again. The server keeps nothing of it. */
import { type AppLoadContext, json } from "@remix-run/node";
import { verifyCsrf } from "#app/auth/csrf.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { Refusal } from "#contract/notices.ts";
import { earlierRedirect } from "./idempotency.server.ts";
import { MOST_TEXT_MEGABYTES, type ReceivedForm, receiveForm } from "./receive.server.ts";
import { FORM_FIELDS, rejectionOf, UNSENT_STATUS, type Unsent } from "./rejection.ts";

const handedBack = new WeakSet<AppLoadContext>();

/** What to throw for a form that has been read. It keeps its own token, so only the same user can send it again. */
export function handBack({ loadContext }: RequestContext, { values, files }: ReceivedForm): Response {
  handedBack.add(loadContext);
  const unsent: Unsent = {
    rejection: { ...rejectionOf(values, files), isSignedOut: true },
    formFields: Object.fromEntries(Object.values(FORM_FIELDS).map((name) => [name, String(values[name] ?? "")])),
  };
  return json(unsent, { status: UNSENT_STATUS });
}

/** What to throw for a request with no valid login: `toSignIn`, unless it is a form that a signed-in user filled in. */
export async function turnAway(context: RequestContext, toSignIn: Response): Promise<Response> {
  // Without scripts the layout's loader runs after the action, and its redirect would take the answer's place.
  if (handedBack.has(context.loadContext)) return new Response(null, { status: UNSENT_STATUS });
  if (context.request.method !== "POST") return toSignIn;
  return receiveForm(context.request, { files: 0, textMegabytes: MOST_TEXT_MEGABYTES }, async (form) => {
    if (!(await verifyCsrf(context, form.values[FORM_FIELDS.token]))) return toSignIn;
    return (await earlierRedirect(context, form)) ?? handBack(context, form);
  }).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return toSignIn;
  });
}
