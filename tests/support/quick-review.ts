import type { Page } from "playwright";
import { expect } from "vitest";
import { button, link } from "./browser.ts";

/** On /increment. */
export async function upload(page: Page, files: Parameters<Page["setInputFiles"]>[1]) {
  await page.getByLabel("Files to review").setInputFiles(files);
  await page.getByLabel("no state secrets").check();
  await button(page, "Start the review").click();
}

/** Waits for /detail to show its result, asking again as a user without scripts would. */
export async function untilReviewed(page: Page) {
  await page.waitForURL(/\/detail/);
  const isShown = async () => {
    if (await link(page, "Check again").isVisible()) await link(page, "Check again").click();
    return page.getByRole("heading", { name: "Findings", exact: true }).isVisible();
  };
  await expect.poll(isShown, { interval: 300, timeout: 90_000 }).toBe(true);
}

export const finding = (page: Page, location: string) => page.getByRole("article", { name: location });
