/** With scripts, a list is as the user left it when they come back by the menu or a back link. */
import { useLocation } from "@remix-run/react";
import { useEffect } from "react";

/** By path. Only effects write it, so it stays empty on the server, and signing out ends it with the page. */
const filters = new Map<string, string>();

/** For a list's filter form. `names` are its fields, which leaves out dialogs and other passing parameters. */
export function rememberFilters(pathname: string, search: URLSearchParams, names: readonly string[]): void {
  const kept = [...search].filter(([name, value]) => value && (name === "pageNum" || names.includes(name)));
  filters.set(pathname, kept.length > 0 ? `?${new URLSearchParams(kept)}` : "");
}

export function asLeft(path: string): string {
  return path + (filters.get(path) ?? "");
}

/** The monitoring page is where a user starts afresh. */
export function useForgetListsAtHome(): void {
  const { pathname } = useLocation();
  useEffect(() => {
    if (pathname === "/home") filters.clear();
  }, [pathname]);
}
