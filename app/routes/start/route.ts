import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { landingOf } from "#app/auth/navigation.ts";
import { profileOf } from "#app/auth/profile.server.ts";
import { openVisit } from "#app/request/visit.server.ts";

/** Where "home" is for whoever asks. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await openVisit(args);
  return redirect(visit.login ? landingOf(await profileOf(visit)) : "/");
}
