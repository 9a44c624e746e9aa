import type { Page } from "playwright";
import { expect } from "vitest";
import { button, link } from "./browser.ts";

/** On a task's tab "Add documents". */
export async function uploadToOpenTask(page: Page, files: Parameters<Page["setInputFiles"]>[1]) {
  await page.getByLabel("Files or ZIP").setInputFiles(files);
  await page.getByLabel("no state secrets").check();
  await button(page, "Upload and review").click();
}

/** Waits until nothing in the open task is waiting, asking again as a user without scripts would. */
export async function untilTaskDone(page: Page) {
  const isDone = async () => {
    if (await link(page, "Check again").isVisible()) await link(page, "Check again").click();
    return link(page, "Waiting 0").isVisible();
  };
  await expect.poll(isDone, { interval: 300, timeout: 90_000 }).toBe(true);
}
