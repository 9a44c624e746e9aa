/** Every cookie that the portal sets. Each is signed and HttpOnly, and one that fails its check counts as absent. */
import { createCookie } from "@remix-run/node";
import { z } from "zod";
import { LANGUAGES } from "#contract/values/wording.ts";

export type CookieJar = { header: string | null; secret: string; isSecure: boolean };

export type PortalCookie<Value> = {
  read(jar: CookieJar): Promise<Value | undefined>;
  /** These two give the value of a Set-Cookie header. */
  write(jar: CookieJar, value: Value): Promise<string>;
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
    write: (jar, value) => signed(jar).serialize(value),
    clear: (jar) => signed(jar).serialize("", { maxAge: 0 }),
  };
}

export const cookies = {
  session: cookie(
    "fr_session",
    z.object({ token: z.string(), userId: z.string(), userName: z.string(), organId: z.string() }),
  ),
  /** A random name for this browser, which form tokens are bound to. */
  browser: cookie("fr_browser", z.string(), YEAR),
  flash: cookie("fr_flash", z.object({ id: z.string(), text: z.string(), tone: z.enum(["done", "fault"]) }), 60),
  language: cookie("fr_language", z.enum(LANGUAGES), YEAR),
  lowBandwidth: cookie("fr_low_bandwidth", z.boolean(), YEAR),
};
