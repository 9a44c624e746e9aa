import { type LoaderFunctionArgs, redirect } from "@remix-run/node";

/** The name by which menus from other services know the index reports. */
export function loader({ request }: LoaderFunctionArgs): Response {
  return redirect(`/idxReports${new URL(request.url).search}`);
}
