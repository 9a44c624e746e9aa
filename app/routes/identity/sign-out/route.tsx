import { type ActionFunctionArgs, redirect, redirectDocument } from "@remix-run/node";
import { frontDoor } from "#app/auth/addresses.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { requestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { nothing } from "#contract/fields.ts";
import { api } from "#contract/index.ts";

export function loader(): Response {
  return redirect("/start");
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  return submit(context, {
    logout: intent(nothing, async () => {
      // This browser is signed out even if the services cannot be reached; their session then ends by itself.
      await context.services.call(api.signIn.signOut, {}).catch(() => {});
      const headers = { "set-cookie": await cookies.session.clear(context.jar) };
      return redirectDocument(frontDoor(context.settings.PORTAL_MODE), { headers });
    }),
  });
}

export { RejectedPage as default } from "#app/components/rejected-page.tsx";
