import { useLocation } from "@remix-run/react";

/** Leads to the guide's chapter on the screen that is shown. */
export function useHelpAddress(): string {
  return `/help?${new URLSearchParams({ from: useLocation().pathname })}`;
}
