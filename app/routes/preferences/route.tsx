import { type ActionFunctionArgs, redirect } from "@remix-run/node";
import { z } from "zod";
import { localAddress } from "#app/auth/addresses.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { openVisit } from "#app/request/visit.server.ts";
import { LANGUAGES } from "#contract/values/wording.ts";

const preferences = z.object({
  language: z.enum(LANGUAGES).optional(),
  lowBandwidth: z.stringbool().optional(),
  next: z.string().optional(),
});

export function loader(): Response {
  return redirect("/start");
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await openVisit(args);
  return submit(visit, {
    preferences: intent(preferences, async ({ language, lowBandwidth, next }) => {
      const headers = new Headers();
      if (language) headers.append("set-cookie", await cookies.language.write(visit.jar, language));
      if (lowBandwidth !== undefined)
        headers.append("set-cookie", await cookies.lowBandwidth.write(visit.jar, lowBandwidth));
      return redirect(localAddress(next) ?? "/start", { headers });
    }),
  });
}

export { RejectedPage as default } from "#app/components/rejected-page.tsx";
