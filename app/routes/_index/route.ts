import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { frontDoor } from "#app/auth/addresses.ts";
import { openVisit } from "#app/request/visit.server.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { settings } = await openVisit(args);
  return redirect(frontDoor(settings.PORTAL_MODE));
}
