import { redirect } from "@remix-run/node";

export function loader(): Response {
  return redirect("/404");
}

export const action = loader;
