import { useLocation } from "@remix-run/react";

type Changes = Record<string, string | number | undefined>;

/** An address with some parameters changed. Undefined takes a parameter out. */
export function addressWith(
  { pathname, search }: { pathname: string; search: string },
  changes: Changes,
  target?: string,
): string {
  const query = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(name);
    else query.set(name, String(value));
  }
  return `${pathname}${query.toString() && `?${query}`}${target ? `#${target}` : ""}`;
}

/** Tabs, dialogs, filters and paging are all this page's address with a change. */
export function useAddress(): (changes: Changes, target?: string) => string {
  const location = useLocation();
  return (changes, target) => addressWith(location, changes, target);
}
