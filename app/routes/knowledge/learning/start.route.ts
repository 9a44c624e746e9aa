import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await guard(args);
  return redirect("/exam/courses");
}
