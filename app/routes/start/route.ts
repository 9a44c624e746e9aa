import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { openVisit } from "#app/request/visit.server.ts";

/** Where "home" is for whoever asks. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { login } = await openVisit(args);
  return redirect(login ? "/increment" : "/");
}
