import { type ActionFunctionArgs, redirect } from "@remix-run/node";
import { z } from "zod";
import { localAddress } from "#app/auth/addresses.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { requestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { LANGUAGES } from "#contract/common/wording.ts";

const preferences = z.object({
  language: z.enum(LANGUAGES).optional(),
  lowBandwidth: z.stringbool().optional(),
  next: z.string().optional(),
});

export function loader(): Response {
  return redirect("/start");
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  return submit(context, {
    preferences: intent(preferences, async ({ language, lowBandwidth, next }) => {
      const headers = new Headers();
      if (language) headers.append("set-cookie", await cookies.language.write(context.jar, language));
      if (lowBandwidth !== undefined)
        headers.append("set-cookie", await cookies.lowBandwidth.write(context.jar, lowBandwidth));
      return redirect(localAddress(next) ?? "/start", { headers });
    }),
  });
}

export { RejectedPage as default } from "#app/components/rejected-page.tsx";
