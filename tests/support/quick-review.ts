import type { Page } from "playwright";
import { expect } from "vitest";
import { button, link } from "./browser.ts";

/** On /increment. */
export async function upload(page: Page, files: Parameters<Page["setInputFiles"]>[1]) {
  await page.getByLabel("选择文件").setInputFiles(files);
  await page.getByLabel("不涉及国家秘密").check();
  await button(page, "开始审查").click();
}

/** Waits for /detail to show its result, asking again as a user without scripts would. */
export async function untilReviewed(page: Page) {
  await page.waitForURL(/\/detail/);
  const isShown = async () => {
    if (await link(page, "刷新进度").isVisible()) await link(page, "刷新进度").click();
    return page.getByRole("heading", { name: "疑似问题", exact: true }).isVisible();
  };
  await expect.poll(isShown, { interval: 300, timeout: 90_000 }).toBe(true);
}

export const finding = (page: Page, location: string) => page.getByRole("article", { name: location });
