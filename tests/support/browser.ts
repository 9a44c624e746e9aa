import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";
import { type Browser, type BrowserContext, chromium, type Locator, type Page } from "playwright";
import { afterAll, afterEach, describe, expect } from "vitest";
import { findBrowser } from "../../scripts/harness/find-browser.ts";
import { PASSWORD } from "./prepare-data.ts";

/** Wraps a file's browser tests, which are skipped where there is no browser. */
export const describeInBrowser = describe.skipIf(!findBrowser());

/** For `it.each`. The case without scripts comes first. */
export const BOTH_WAYS = [
  { way: "without scripts", scripts: false },
  { way: "with scripts", scripts: true },
];

const scriptedPages = new WeakSet<Page>();

/** Gives `open`, which makes a page in a browser profile of its own, in English. Console noise fails the test. */
export function useBrowser(site: { url: string }) {
  let browser: Browser | undefined;
  const contexts: BrowserContext[] = [];
  const noise: string[] = [];

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(noise.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open({ scripts = true, as = undefined as string | undefined, ...options } = {}) {
    browser ??= await chromium.launch({ executablePath: findBrowser() });
    const defaults = { baseURL: site.url, locale: "en-GB", viewport: { width: 1366, height: 768 } };
    const context = await browser.newContext({ ...defaults, javaScriptEnabled: scripts, ...options });
    contexts.push(context);
    context.setDefaultTimeout(30_000);
    const page = await context.newPage();
    if (scripts) scriptedPages.add(page);
    page.on("pageerror", (error) => noise.push(error.message));
    page.on("console", (message) => {
      // The browser logs each rejected form by its status; the tests that provoke one check the page instead.
      const isExpected = /^Failed to load resource|^WebSocket connection/.test(message.text());
      if (["error", "warning"].includes(message.type()) && !isExpected) noise.push(message.text());
    });
    if (as) {
      // The dialog has tests of its own, and rendering it for every other test would take minutes in all.
      const _token = /name="_token" value="([^"]+)"/.exec(await (await context.request.get("/404")).text())[1];
      const form = { _token, _intent: "password", loginName: as, loginPassword: PASSWORD };
      await context.request.post("/portal?login=password", { form, maxRedirects: 0 });
      await visit(page, "/increment");
    }
    return page;
  };
}

export async function signIn(page: Page, userName: string, password = PASSWORD) {
  await visit(page, "/portal?login=password");
  await page.getByLabel("User name").fill(userName);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
  await page.waitForURL(({ pathname }) => !["/portal", "/login"].includes(pathname));
  await settled(page);
}

/** Goes to a page and, with scripts on, waits until they have taken over. */
export async function visit(page: Page, address: string) {
  const response = await page.goto(address);
  await settled(page);
  return response;
}

export async function settled(page: Page) {
  if (scriptedPages.has(page)) await page.locator("html[data-scripts]").waitFor({ state: "attached" });
}

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true });
export const link = (scope: Page | Locator, name: string | RegExp) => scope.getByRole("link", { name, exact: true });

/** Waits until the words show in this part of the page. */
export async function expectText(scope: Page | Locator, text: string | RegExp) {
  await expect(scope.getByText(text).filter({ visible: true }).first().waitFor()).resolves.toBeUndefined();
}

export function expectFocus(target: Locator) {
  return expect.poll(() => target.and(target.page().locator(":focus")).count()).toBe(1);
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * axe is a script, so it runs only on pages that have them; the markup is the same without. Contrast takes most of its
 * time, and is left to `npm run walk`.
 */
export async function expectAccessible(page: Page) {
  if (!scriptedPages.has(page)) return;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .disableRules("color-contrast")
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
}

/** Presses Tab until the target has the focus, as someone with no mouse would. */
export async function tabTo(target: Locator) {
  await target.waitFor();
  const focused = target.and(target.page().locator(":focus"));
  for (let presses = 0; presses < 100 && (await focused.count()) === 0; presses++)
    await target.page().keyboard.press("Tab");
  expect(await focused.count()).toBe(1);
}

export async function downloadBy(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return {
    name: download.suggestedFilename(),
    bytes: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}

export const fileOf = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});
