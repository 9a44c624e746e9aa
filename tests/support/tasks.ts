import type { Page } from "playwright";
import { expect } from "vitest";
import { button, link } from "./browser.ts";

/** On a task's tab 添加文件. */
export async function uploadToOpenTask(page: Page, files: Parameters<Page["setInputFiles"]>[1]) {
  await page.getByLabel("选择文件").setInputFiles(files);
  await page.getByLabel("不涉及国家秘密").check();
  await button(page, "上传并审查").click();
}

/** Waits until nothing in the open task is waiting, asking again as a user without scripts would. */
export async function untilTaskDone(page: Page) {
  const isDone = async () => {
    if (await link(page, "刷新进度").isVisible()) await link(page, "刷新进度").click();
    return link(page, "等待中 0").isVisible();
  };
  await expect.poll(isDone, { interval: 300, timeout: 90_000 }).toBe(true);
}
