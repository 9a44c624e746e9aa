// Chromium on a throttled line, with an empty cache: the sign-in form, and an upload that takes over a minute.
import { randomBytes } from "node:crypto";
import { unzipSync, zipSync } from "fflate";
import { type Browser, chromium, type Page } from "playwright";
import { millisecondsOf, miss, printMachine } from "../harness/figures.ts";
import { findBrowser } from "../harness/find-browser.ts";
import { docxOf } from "../harness/measures.ts";
import { PASSWORD, withServer } from "../harness/server-process.ts";

const BYTES_A_SECOND = 256_000 / 8;
const LATENCY_MS = 400;
const TARGET_MS = 2500;
const UPLOAD_SECONDS = 75;
const VISITS = 5;

async function slowPage(browser: Browser, baseURL: string): Promise<Page> {
  const page = await (await browser.newContext({ baseURL, locale: "en" })).newPage();
  page.setDefaultTimeout(UPLOAD_SECONDS * 2000);
  const line = { latency: LATENCY_MS, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", {
    offline: false,
    ...line,
  });
  return page;
}

/** The form works before any script does, so it is usable once it is painted. Gives that moment. */
async function openSignIn(page: Page): Promise<number> {
  await page.goto("/portal?login=password", { waitUntil: "commit" });
  await page.getByLabel("User name").fill("admin");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  const painted = await page.waitForFunction(() => {
    const [page] = performance.getEntriesByType("navigation");
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return paint && page instanceof PerformanceNavigationTiming && Math.max(paint.startTime, page.responseEnd);
  });
  return Math.round(Number(await painted.jsonValue()));
}

/** A .docx that is heavy as one with photographs is. */
async function heavyDocx(): Promise<Buffer> {
  const parts = unzipSync(new Uint8Array(await (await docxOf(1, 3000)).arrayBuffer()));
  return Buffer.from(zipSync({ ...parts, "word/media/ballast.bin": randomBytes(UPLOAD_SECONDS * BYTES_A_SECOND) }));
}

async function upload(page: Page): Promise<void> {
  await openSignIn(page);
  await page.keyboard.press("Enter");
  await page.waitForURL(({ pathname }) => pathname !== "/portal");
  await page.goto("/increment");
  await page.locator("html[data-scripts]").waitFor({ state: "attached" });
  const file = { name: "措施.docx", mimeType: "application/octet-stream", buffer: await heavyDocx() };
  await page.getByLabel("Files to review").setInputFiles(file);
  await page.getByLabel("no state secrets").check();
  const time = await millisecondsOf(async () => {
    await page.getByRole("button", { name: "Start the review" }).click();
    for (const shown of [/^1\d% of/, /^5\d% of/, /^9\d% of/]) await page.getByText(shown).waitFor();
    await page.locator("mark").first().waitFor();
  });
  console.log(`An upload showed its progress, and its findings after ${Math.round(time / 1000)} s`);
}

printMachine();
await withServer("embedded", async ({ url }) => {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const times: number[] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await slowPage(browser, url);
      times.push(await openSignIn(page));
      await page.context().close();
    }
    console.log(`The sign-in form was usable after ${times.join(", ")} ms`);
    if (Math.max(...times) > TARGET_MS) miss(`That is over the target of ${TARGET_MS} ms`);
    await upload(await slowPage(browser, url));
  } finally {
    await browser.close();
  }
});
