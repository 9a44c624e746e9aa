import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { exportIn, signedAddress } from "./signed-address.server.ts";

/** A page may stay open for longer than a signed link lasts, so its buttons lead here for a new one. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const context = await guard(args);
  try {
    return redirect(await signedAddress(context, exportIn(context)));
  } catch (thrown) {
    return redirectWithMessage(context, "/reports", caughtProblem(thrown).problem, "fault");
  }
}
