/** Finds the portal's screens as a user would, by following its links. */
import { pathToFileURL } from "node:url";
import type { ServerBuild } from "@remix-run/node";
import { Parser } from "htmlparser2";
import { packagePath } from "#platform/package-files.ts";
import { signIn, visitor, type WebUser } from "../harness/web-user.ts";

export type Screen = { account: string; user: WebUser; address: string; html: string };
export type Crawl = { screens: Screen[]; faults: string[] };

/** The demo's accounts. Each sees screens and links that the others do not. */
const ACCOUNTS = ["reviewer", "admin", "drafter", "expert"];

/** Screens that no link leads to: one follows a redirect, and a phone opens the other from a QR code. */
const UNLINKED = { visitor: ["/404"], signedIn: ["/scan", "/invitation"] };

/** These need another front door, an account without a password, or a post that was refused. Browser tests open them. */
const NOT_IN_THE_DEMO = ["/login", "/setPsd", "/logout", "/preferences"];

/** Its entries lead to records that may have been removed, or may not be the reader's to see. */
const AUDIT_LOG = "/userManage/audit";

/** The parameters whose values each make a different screen. Any other counts once, whatever its value. */
const SWITCHES = ["tab", "dialog", "login", "view", "step", "type"];

/** `records` is how many records to open on each detail screen. */
export async function crawl(url: string, password: string, records: number): Promise<Crawl> {
  const found: Crawl = { screens: [], faults: [] };
  await follow("visitor", visitor(url), ["/portal", ...UNLINKED.visitor], records, found);
  for (const account of ACCOUNTS)
    await follow(account, await signIn(url, account, password), ["/start", ...UNLINKED.signedIn], records, found);

  const reached = new Set([...found.screens.map(({ address }) => address.replace(/\?.*/, "")), ...NOT_IN_THE_DEMO]);
  for (const path of await pathsOfScreens()) if (!reached.has(path)) found.faults.push(`No link leads to ${path}`);
  return found;
}

/** What sets an address apart from others, whichever record it shows. */
export function traitsOf(address: string): string[] {
  const { pathname, searchParams } = new URL(address, "http://localhost");
  const traits = [...searchParams].map(([name, value]) => (SWITCHES.includes(name) ? `${name}=${value}` : name));
  return ["", ...traits].map((trait) => `${pathname}?${trait}`);
}

async function follow(account: string, user: WebUser, starts: string[], records: number, found: Crawl): Promise<void> {
  // Another account's tabs and filters need no second look, but each screen may hold other links for this one.
  const earlier = found.screens.flatMap(({ address }) => traitsOf(address));
  const traitsSeen = new Set(earlier.filter((trait) => !/\?(id)?$/.test(trait)));
  const recordsOpened = new Map<string, Set<string>>();

  function isNew(address: string): boolean {
    const [, path, id] = /^([^?]+)\?id=([^&]+)$/.exec(address) ?? [];
    const opened = recordsOpened.get(path ?? "") ?? new Set();
    const isNewRecord = path && id && opened.size < records && !opened.has(id);
    if (isNewRecord) recordsOpened.set(path, opened.add(id));
    const before = traitsSeen.size;
    for (const trait of traitsOf(address)) traitsSeen.add(trait);
    return Boolean(isNewRecord) || traitsSeen.size > before;
  }

  const queue = starts.filter(isNew).map((address) => ({ address, from: "the start" }));
  for (const { address, from } of queue) {
    const { status, location, text, isPage } = await user.ask(address);
    const isDead = address !== "/404" && (status >= 400 || location === "/404");
    if (isDead && from !== "the start" && !from.startsWith(AUDIT_LOG))
      found.faults.push(`${address} answers ${account} ${status}; ${from} links to it`);
    if (isPage) found.screens.push({ account, user, address, html: text });
    const { links, ids } = linksIn(isPage ? text : "");
    for (const link of [location, ...links].filter((href) => /^([/?#]$|[/?#][^/])/.test(href))) {
      const { pathname, search, hash } = new URL(link, `http://localhost${address}`);
      const next = pathname + search;
      if (link.startsWith("#") && !ids.has(hash.slice(1))) found.faults.push(`${address} has no ${hash}`);
      if (isNew(next)) queue.push({ address: next, from: address });
    }
  }
}

function linksIn(html: string): { links: string[]; ids: Set<string> } {
  const links: string[] = [];
  const ids = new Set<string>();
  new Parser({
    onopentag(tag, { href, src, id }) {
      const link = tag === "a" ? href : tag === "img" ? src : undefined;
      if (link) links.push(link);
      if (id) ids.add(id);
    },
  }).end(html);
  return { links, ids };
}

/** Every route that has a page, and no route beneath it that it always leads on to. */
async function pathsOfScreens(): Promise<string[]> {
  process.env.NODE_ENV ??= "production";
  const { routes }: ServerBuild = await import(pathToFileURL(packagePath("build/server/index.js")).href);
  const pathOf = (id = ""): string => {
    const route = routes[id];
    return route ? pathOf(route.parentId) + (route.path ? `/${route.path}` : "") : "";
  };
  const redirecting = Object.values(routes).flatMap((route) =>
    route.index && !route.module.default ? [route.parentId] : [],
  );
  return Object.values(routes)
    .filter(({ id, path, module }) => path && "default" in module && !redirecting.includes(id))
    .map(({ id }) => pathOf(id));
}
