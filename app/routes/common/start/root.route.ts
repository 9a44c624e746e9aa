import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { frontDoor } from "#app/auth/addresses.ts";
import { requestContext } from "#app/request/context.server.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { settings } = await requestContext(args);
  return redirect(frontDoor(settings.PORTAL_MODE));
}
