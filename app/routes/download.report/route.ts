import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { exportIn, signedAddress } from "../download.signed/address.server.ts";

/** A page may stay open for longer than a signed link lasts, so its buttons lead here for a new one. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  try {
    return redirect(await signedAddress(visit, exportIn(visit)));
  } catch (thrown) {
    return redirectSaying(visit, "/reports", caughtProblem(thrown).problem, "fault");
  }
}
