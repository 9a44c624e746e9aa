/** Opens one screen in Chromium, and says what is wrong with it. */
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright";
import type { Language } from "#contract/common/wording.ts";
import { wordingFaults } from "./wording.ts";

export type Way = { language: Language; scripts: boolean; width: number };

const MOST_TABS = 600;

export async function inspect(page: Page, address: string, { language, scripts }: Way): Promise<string[]> {
  const faults: string[] = [];
  page.removeAllListeners("console").removeAllListeners("pageerror");
  page.on("pageerror", ({ message }) => faults.push(`error: ${message}`));
  // A violation of the Content Security Policy is one of these too.
  page.on("console", (message) => {
    const isOwnStatus = message.location().url === page.url() && message.text().startsWith("Failed to load resource");
    if (["error", "warning"].includes(message.type()) && !isOwnStatus) faults.push(`console: ${message.text()}`);
  });

  await page.goto(address);
  if (scripts) {
    await page.locator("html[data-scripts]").waitFor({ state: "attached" });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    for (const { id, nodes } of violations) faults.push(`axe ${id}: ${nodes[0]?.html.slice(0, 160)}`);
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  if (overflow > 0) faults.push(`the page is ${overflow} px too wide`);
  faults.push(...(await wordingFaults(page, language)));
  return faults;
}

/** Tabs through the page, or its open dialog. Every stop must show the focus, and the last must be reached. */
export async function keyboardFaults(page: Page): Promise<string[]> {
  const walk = await page.evaluateHandle(() => {
    const seen = { stops: new Set<Element>(), faults: new Set<string>(), hasEnded: false };
    const last =
      [...document.querySelectorAll("[role=dialog] > a")].pop() ??
      [...document.querySelectorAll("footer button")].pop();
    document.addEventListener("keyup", () => {
      const stop = document.activeElement;
      if (!stop || seen.hasEnded) return;
      const { width, height } = stop.getBoundingClientRect();
      const { outlineStyle, boxShadow } = getComputedStyle(stop);
      const isShown = width > 1 && height > 1 && (outlineStyle !== "none" || boxShadow !== "none");
      // A date field keeps the focus while Tab moves through its parts, and draws the mark on those itself.
      if (!isShown && !seen.stops.has(stop))
        seen.faults.add(`the focus does not show on ${stop.outerHTML.slice(0, 120)}`);
      seen.stops.add(stop);
      seen.hasEnded = stop === last;
    });
    return seen;
  });
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    await page.keyboard.press("Tab");
    if (tabs % 20 === 19 && (await walk.evaluate(({ hasEnded }) => hasEnded)))
      return walk.evaluate(({ faults }) => [...faults]);
  }
  return [`${MOST_TABS} presses of Tab do not reach the end`];
}
