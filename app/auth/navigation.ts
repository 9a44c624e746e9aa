/** Who may go where: every rule of the navigation guard, as data and pure functions. */
import type { Power, Role } from "#contract/common/people.ts";

import { frontDoor, type Mode, signInAddress } from "./addresses.ts";

/** What the rules know of a user. */
export type MenuRights = {
  /** A member of an institution, as against a trial account. */
  auth: boolean;
  roles: readonly Role[];
  power?: Power | null;
  isOwnLevel: boolean;
  /** The paths in the menu that the services gave, in order. */
  menu: readonly string[];
};

/** Each screen that needs its menu entry, with the detail pages that are gated with it. */
const GATED: Readonly<Record<string, readonly string[]>> = {
  "/todo": [],
  "/home": [],
  "/increment": ["/detail", "/tender", "/review", "/particulars", "/mend", "/versions", "/submission", "/papers"],
  "/submissions": [],
  "/stock": ["/assignmentDetail"],
  "/collecting": [],
  "/reports": ["/reportDetail"],
  "/search": [],
  "/idxReports": ["/idxReportDetail", "/indexReports"],
  "/dataReport": ["/subTaskList", "/taskDetail", "/statisticExcel", "/ledger"],
  "/statistics": ["/statisticDetail"],
  "/ruleLibrary": [],
  "/exam": ["/testDetail"],
  "/chat": [],
  "/aiChat": [],
  "/workOrder": [],
  "/userManage": ["/userDetail"],
};

/** The menu entry that a path belongs to. The router ignores case, escapes and trailing slashes, so this does too. */
export function sectionOf(pathname: string): string | undefined {
  const unescaped = pathname.replace(/%([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  const screen = `/${unescaped.split("/").find(Boolean) ?? ""}`.toLowerCase();
  return Object.keys(GATED).find((path) =>
    [path, ...(GATED[path] ?? [])].some((each) => each.toLowerCase() === screen),
  );
}

/** The entries to show. An own-level user has no regions beneath to monitor. */
export function visibleMenu({ menu, isOwnLevel }: MenuRights): string[] {
  return menu.filter((path) => !(isOwnLevel && path === "/home"));
}

/** Where a user goes after signing in. */
export function landingOf(rights: MenuRights): string {
  return (rights.auth && visibleMenu(rights)[0]) || "/increment";
}

/** Someone with no login gets the dialog if they came from the portal or its QR code, and otherwise the front door. */
export function visitorGoesTo(wanted: URL, referer: string | null, mode: Mode): string {
  const next = wanted.pathname + wanted.search;
  const from = referer?.replace(/^https?:\/\//, "").replace(/[?#].*/, "");
  const isFromPortal = from === `${wanted.host}/portal` || wanted.pathname === "/scan";
  return isFromPortal ? signInAddress(mode, { next }) : `${frontDoor(mode)}?${new URLSearchParams({ next })}`;
}

export type ScreenAccess = "allow" | "forbid" | { redirect: string };

export function accessTo(pathname: string, rights: MenuRights): ScreenAccess {
  const section = sectionOf(pathname);
  const menu = visibleMenu(rights);
  if (section === "/userManage") {
    return rights.power || rights.roles.includes("administrator")
      ? "allow"
      : { redirect: menu.includes("/home") ? "/home" : "/increment" };
  }
  if (section === "/home" && rights.isOwnLevel) return { redirect: "/increment" };
  return !section || menu.includes(section) ? "allow" : "forbid";
}
