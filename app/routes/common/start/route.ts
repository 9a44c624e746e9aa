import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { landingOf } from "#app/auth/navigation.ts";
import { profileOf } from "#app/auth/profile.server.ts";
import { requestContext } from "#app/request/context.server.ts";

/** Where "home" is for whoever asks. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  return redirect(context.login ? landingOf(await profileOf(context)) : "/");
}
