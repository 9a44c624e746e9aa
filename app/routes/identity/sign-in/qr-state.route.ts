import type { LoaderFunctionArgs } from "@remix-run/node";
import { qrStateOf } from "#app/auth/sign-in/qr.server.ts";
import { requestContext } from "#app/request/context.server.ts";

/** How this browser's QR code stands, as one word for `QrForm`. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return new Response(await qrStateOf(await requestContext(args)), { headers: { "cache-control": "no-store" } });
}
