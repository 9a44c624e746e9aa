import { useRouteLoaderData } from "@remix-run/react";
import type { Language } from "#contract/values/wording.ts";

/** The result of a post, shown once on the page that follows it. */
export type Flash = { id: string; text: string; tone: "done" | "fault" };

/** What the root loader gives every page. */
export type Shell = { language: Language; isLowBandwidth: boolean; formToken: string; flash: Flash | null };

/** For the error page of a request whose root loader never ran. */
const BARE_SHELL: Shell = { language: "zh", isLowBandwidth: false, formToken: "", flash: null };

export function useShell(): Shell {
  return useRouteLoaderData<Shell>("root") ?? BARE_SHELL;
}

export function isShell(data: unknown): data is Shell {
  return typeof data === "object" && data !== null && "formToken" in data;
}
