/** Every cookie that the portal sets. Each is signed and HttpOnly, and one that fails its check counts as absent. */
import { createCookie } from "@remix-run/node";
import { z } from "zod";
import { LANGUAGES } from "#contract/common/wording.ts";
import { secondStep } from "#contract/identity/sign-in/endpoints.ts";
import { QR_VALID_MINUTES, SECOND_STEP_MINUTES, SMS_CODE } from "#contract/identity/sign-in/values.ts";
import { MAP_TYPES } from "#contract/reporting/fairness-index/values.ts";

export type CookieJar = { header: string | null; secret: string; isSecure: boolean };

export type PortalCookie<Value> = {
  read(jar: CookieJar): Promise<Value | undefined>;
  /** These two give the value of a Set-Cookie header. `lifetime`, in seconds, overrides the cookie's own. */
  write(jar: CookieJar, value: Value, lifetime?: number): Promise<string>;
  clear(jar: CookieJar): Promise<string>;
};

const YEAR = 365 * 24 * 3600;

/** Without `maxAge`, in seconds, it ends when the browser closes. */
function cookie<Value>(name: string, shape: z.ZodType<Value>, maxAge?: number): PortalCookie<Value> {
  const signed = ({ secret, isSecure }: CookieJar): ReturnType<typeof createCookie> =>
    createCookie(name, { secrets: [secret], httpOnly: true, sameSite: "lax", path: "/", secure: isSecure, maxAge });
  return {
    read: async (jar) =>
      shape.safeParse(
        await signed(jar)
          .parse(jar.header)
          .catch(() => undefined),
      ).data,
    write: (jar, value, lifetime = maxAge) => signed(jar).serialize(value, { maxAge: lifetime }),
    clear: (jar) => signed(jar).serialize("", { maxAge: 0 }),
  };
}

export const cookies = {
  session: cookie(
    "fr_session",
    z.object({ token: z.string(), userId: z.string(), userName: z.string(), organId: z.string() }),
  ),
  /** These four carry a sign-in from one page to the next. */
  sentCode: cookie(
    "fr_sent_code",
    z.object({ form: z.string(), phone: z.string(), uuid: z.string(), at: z.number() }),
    SMS_CODE.validMinutes * 60,
  ),
  secondStep: cookie("fr_second_step", secondStep, SECOND_STEP_MINUTES * 60),
  oidc: cookie("fr_oidc", z.object({ secret: z.string(), next: z.string().optional() }), SECOND_STEP_MINUTES * 60),
  qr: cookie(
    "fr_qr",
    z.object({ scanId: z.string(), checkNumber: z.string(), secret: z.string() }),
    QR_VALID_MINUTES * 60,
  ),
  /** A random name for this browser, which form tokens are bound to. */
  browser: cookie("fr_browser", z.string(), YEAR),
  flash: cookie("fr_flash", z.object({ id: z.string(), text: z.string(), tone: z.enum(["done", "fault"]) }), 60),
  /** The day on which this browser was last counted as a visit to the portal. */
  visitedOn: cookie("fr_visited_on", z.string(), 24 * 3600),
  language: cookie("fr_language", z.enum(LANGUAGES), YEAR),
  mapType: cookie("fr_map_type", z.enum(MAP_TYPES), YEAR),
  lowBandwidth: cookie("fr_low_bandwidth", z.boolean(), YEAR),
  /** This browser was seen not to run scripts. */
  noScripts: cookie("fr_no_scripts", z.boolean(), YEAR),
};
