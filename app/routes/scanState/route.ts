import type { LoaderFunctionArgs } from "@remix-run/node";
import { qrStateOf } from "#app/auth/sign-in/qr.server.ts";
import { openVisit } from "#app/request/visit.server.ts";

/** How this browser's QR code stands, as one word for `QrForm`. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return new Response(await qrStateOf(await openVisit(args)), { headers: { "cache-control": "no-store" } });
}
