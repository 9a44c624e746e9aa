import { encode } from "uqr";
import type { RequestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import type { QrState } from "#contract/identity/sign-in/values.ts";
import { api } from "#contract/index.ts";
import type { QrCode } from "./qr-form.tsx";

/** Those that name others in their own header come before them. */
const BROWSERS = { Edg: "Edge", Firefox: "Firefox", Chrome: "Chrome", Safari: "Safari", Trident: "Internet Explorer" };
const SYSTEMS = { Windows: "Windows", Android: "Android", iPhone: "iPhone", "Mac OS": "macOS", Linux: "Linux" };

export async function qrStateOf({ jar, services }: RequestContext): Promise<QrState> {
  const held = await cookies.qr.read(jar);
  return held ? (await services.call(api.signIn.qrState, { secret: held.secret })).state : "expired";
}

/** The code that this browser holds, so that a reload does not undo a scan; or a new one if that is of no more use. */
export async function currentQr(context: RequestContext, headers: Headers): Promise<QrCode> {
  const { jar, url, services, request } = context;
  const isSpent = ["expired", "declined"].includes(await qrStateOf(context));
  let code = isSpent ? undefined : await cookies.qr.read(jar);
  if (!code) {
    code = await services.call(api.signIn.startQr, { device: deviceOf(request.headers.get("user-agent") ?? "") });
    headers.append("set-cookie", await cookies.qr.write(jar, code));
  }
  const address = `${jar.isSecure ? "https" : "http"}://${url.host}/scan?id=${code.scanId}`;
  return { address, checkNumber: code.checkNumber, ...drawing(address) };
}

function deviceOf(userAgent: string): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1] ?? [])
    .join(" · ");
}

/** One stroke for each run of dark modules, which is a fraction of the size of a square for each. */
export function drawing(text: string): Pick<QrCode, "size" | "path"> {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
  );
  return { size, path: strokes.join("") };
}
