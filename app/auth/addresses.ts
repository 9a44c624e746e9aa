import type { Settings } from "#contract/settings.ts";

export type Mode = Settings["PORTAL_MODE"];

export const AUTHENTICATOR_PAGE = "/setPhone?tab=app";

/** Where a visitor starts. */
export function frontDoor(mode: Mode): string {
  return mode === "login" ? "/login" : "/portal";
}

/** The sign-in dialog, which afterwards leads on to `next`. */
export function signInAddress(
  mode: Mode,
  { next, isExpired = false }: { next?: string; isExpired?: boolean } = {},
): string {
  const query = new URLSearchParams({ login: "password" });
  if (isExpired) query.set("expired", "1");
  if (next) query.set("next", next);
  return `${frontDoor(mode)}?${query}`;
}

/** A path on this site, or undefined. Browsers read `//host` and `/\host` as another site, and skip tabs in between. */
export function localAddress(target: string | null | undefined): string | undefined {
  // No backslash and no control character. Browsers load this, and Firefox 75 has no property escapes.
  if (!target || !/^\/(?![/\\])[ -[\]-~\u00a0-\uffff]*$/.test(target)) return undefined;
  const { pathname, search, hash } = new URL(target, "http://localhost");
  return pathname.startsWith("//") ? undefined : pathname + search + hash;
}
