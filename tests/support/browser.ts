import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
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

const expectedFailures: (string | RegExp)[] = [];
const allowedFailures: (string | RegExp)[] = [];

/**
 * Names the requests that this test makes fail, each by its status or network error and its path: "400 /detail" or
 * "ERR_FAILED /help". The test fails if one of them does not happen, or if any other does.
 */
export function expectFailedRequests(...failures: (string | RegExp)[]) {
  expectedFailures.push(...failures);
}

/** Like `expectFailedRequests`, for a page's background requests, which fail only if they come at that moment. */
export function allowFailedRequests(...failures: (string | RegExp)[]) {
  allowedFailures.push(...failures);
}

function compareFailures(failures: string[], expected: (string | RegExp)[], allowed: (string | RegExp)[]) {
  const fits = (failure, named) => (named instanceof RegExp ? named.test(failure) : named === failure);
  const isNamed = (failure) => [...expected, ...allowed].some((named) => fits(failure, named));
  const unnamed = [...new Set(failures)].filter((failure) => !isNamed(failure));
  const missing = expected.filter((named) => !failures.some((failure) => fits(failure, named)));
  return [...unnamed.map((each) => `Failed unexpectedly: ${each}`), ...missing.map((each) => `Did not fail: ${each}`)];
}

/**
 * Gives `open`, which makes a page in a browser profile of its own, in Chinese. Console noise fails the test, and so
 * does a failed request that `expectFailedRequests` has not named.
 */
export function useBrowser(site: { url: string }) {
  let browser: Browser | undefined;
  const contexts: BrowserContext[] = [];
  const noise: string[] = [];
  const failures: string[] = [];
  const noteFailure = (cause: string | number, url: string) => failures.push(`${cause} ${new URL(url).pathname}`);

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    const requests = compareFailures(failures.splice(0), expectedFailures.splice(0), allowedFailures.splice(0));
    const faults = [...noise.splice(0), ...requests];
    expect(faults, faults.join("; ")).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open({ scripts = true, as = undefined as string | undefined, ...options } = {}) {
    browser ??= await chromium.launch({ executablePath: findBrowser() });
    const defaults = { baseURL: site.url, locale: "zh-CN", viewport: { width: 1366, height: 768 } };
    const context = await browser.newContext({ ...defaults, javaScriptEnabled: scripts, ...options });
    contexts.push(context);
    context.setDefaultTimeout(30_000);
    const page = await context.newPage();
    if (scripts) scriptedPages.add(page);
    context.on("weberror", (error) => noise.push(error.error().message));
    context.on("console", (message) => {
      // The two listeners below hear of these too, with their addresses.
      if (message.text().startsWith("Failed to load resource")) return;
      // A page that is left closes its socket, even one that is still connecting.
      if (message.text().endsWith("WebSocket is closed before the connection is established.")) return;
      const socket = /^WebSocket connection to '(.+?)' failed(?:.*net::(\w+))?/.exec(message.text());
      if (socket) noteFailure(socket[2] ?? "WebSocket", socket[1]);
      else if (["error", "warning"].includes(message.type())) noise.push(message.text());
    });
    context.on("response", (response) => response.status() >= 400 && noteFailure(response.status(), response.url()));
    context.on("requestfailed", (request) => {
      const cause = request.failure().errorText.replace("net::", "");
      // The browser itself drops a request when its page is left, and a navigation when it turns out to be a download.
      if (cause === "ERR_ABORTED") return;
      // With scripts off, this is how it declines to preload them.
      if (scripts || cause !== "csp") noteFailure(cause, request.url());
    });
    if (as) {
      // The dialog has tests of its own, and rendering it for every other test would take minutes in all.
      const _token = /name="_token" value="([^"]+)"/.exec(await (await context.request.get("/404")).text())[1];
      const form = { _token, _intent: "password", loginName: as, loginPassword: PASSWORD };
      await context.request.post("/portal?login=password", { form, maxRedirects: 0 });
      // The next page would depend on whether the probe had left before it.
      const probed = scripts || "userAgent" in options || page.waitForResponse(/\/scripts\?off/);
      await Promise.all([visit(page, "/increment"), probed]);
    }
    return page;
  };
}

export async function signIn(page: Page, userName: string, password = PASSWORD) {
  await visit(page, "/portal?login=password");
  await page.getByLabel("用户名").fill(userName);
  await page.getByLabel("密码", { exact: true }).fill(password);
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

/** axe is a script, so it runs only on pages that have them; the markup is the same without. */
export async function expectAccessible(page: Page) {
  if (!scriptedPages.has(page)) return;
  // Loading axe, and describing each element that passes, would take longer than the checks themselves.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);
  const violations = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], selectors: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
  expect(violations).toEqual([]);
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
