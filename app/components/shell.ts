import { useRouteLoaderData } from "@remix-run/react";
import type { Mode } from "#app/auth/addresses.ts";
import { DEFAULT_THEME, type Theme } from "#contract/common/site-settings/values.ts";
import type { Language } from "#contract/common/wording.ts";

/** The result of a post, shown once on the page that follows it. */
export type Flash = { id: string; text: string; tone: "done" | "fault" };

/** What the root loader gives every page. */
export type Shell = {
  language: Language;
  isLowBandwidth: boolean;
  /** They are "withheld" from a browser that was seen not to run them, until it is seen to. */
  scripts: "sent" | "withheld" | "never";
  mode: Mode;
  /** What the cookie claims, which is enough to choose a link. */
  isSignedIn: boolean;
  formToken: string;
  /** Of the request that fetched this, for a page that the server could not make. */
  requestId: string;
  flash: Flash | null;
  theme: Theme & { isSampleData: boolean };
};

/** For the error page of a request whose root loader never ran. */
export const BARE_SHELL: Shell = {
  theme: { ...DEFAULT_THEME, isSampleData: false },
  language: "zh",
  isLowBandwidth: false,
  scripts: "sent",
  mode: "portal",
  isSignedIn: false,
  formToken: "",
  requestId: "",
  flash: null,
};

let lastInBrowser = BARE_SHELL;

/** A dropped line fails the root loader too, and the page that says so should keep the user's language and theme. */
export function shellOrLast(loaded: Shell | undefined): Shell {
  if (loaded && typeof document !== "undefined") lastInBrowser = loaded;
  return loaded ?? lastInBrowser;
}

export function useShell(): Shell {
  return shellOrLast(useRouteLoaderData<Shell>("root"));
}

export function isShell(data: unknown): data is Shell {
  return typeof data === "object" && data !== null && "formToken" in data;
}

/** The institution's own title if it has one, or else that of the host's theme. */
export function systemTitle({ theme, language }: Shell, own?: string | null): string {
  return own || (language === "zh" ? theme.titleZh : theme.titleEn);
}
