// `npm run firefox -- GECKODRIVER FOLDER FIREFOX…`: the main journey through the demo in each of these browsers, from
// the front door to a downloaded letter, with a screenshot of each step in FOLDER.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { By, Key, until, type WebDriver, type WebElementPromise } from "selenium-webdriver";
import { docxOf } from "../harness/measures.ts";
import { PASSWORD, withServer } from "../harness/server-process.ts";
import { openFirefox } from "./driver.ts";

const PATIENCE_MS = 60_000;
const FIRST_HYDRATED_VERSION = 75;

async function journey(browser: WebDriver, url: string, folder: string): Promise<void> {
  const version = Number.parseInt((await browser.getCapabilities()).getBrowserVersion() ?? "", 10);
  const hasScripts = version >= FIRST_HYDRATED_VERSION;
  const find = (xpath: string): WebElementPromise => browser.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS);
  const control = (name: string): WebElementPromise =>
    find(`//*[self::a or self::button][normalize-space()="${name}"]`);
  const field = (name: string): WebElementPromise => find(`//*[@name="${name}"]`);

  let steps = 0;
  async function look(name: string): Promise<void> {
    if (hasScripts) await find("/html[@data-scripts]");
    const path = join(folder, `firefox-${version}-${++steps}-${name}.png`);
    await writeFile(path, await browser.takeScreenshot(), "base64");
  }

  await browser.get(url);
  await look("portal");
  await control("登录").click();
  await field("loginName").sendKeys("reviewer");
  await look("sign-in");
  await field("loginPassword").sendKeys(PASSWORD, Key.ENTER);
  await control("快速审查");
  await look("home");

  await control("快速审查").click();
  const fileName = `措施; 第${version}稿.docx`;
  await writeFile(join(folder, fileName), new Uint8Array(await (await docxOf(version, 1500)).arrayBuffer()));
  await field("files").sendKeys(join(folder, fileName));
  await field("noStateSecrets").click();
  await look("upload");
  await control("开始审查").click();
  await browser.wait(until.urlContains("/detail"), PATIENCE_MS);
  await browser.wait(async () => {
    if ((await browser.findElements(By.css("mark"))).length > 0) return true;
    if (!hasScripts) await browser.navigate().refresh();
    return false;
  }, PATIENCE_MS);
  const quote = await find("//mark").getText();

  await control("确认").click();
  await control("撤销");
  await look("findings");
  await control("起草建议函").click();
  await field("addressee").sendKeys("示例单位");
  await look("letter");
  await control("保存并下载 .docx").click();
  const letter = await browser.wait(() => downloadedLetter(folder), PATIENCE_MS);
  for (const words of ["示例单位", quote]) assert.ok(letter?.includes(words), `The letter lacks "${words}"`);
  await control("快速审查").click();
  await find(`//table[contains(., "${fileName}")]`);
  await look("list");
  console.log(`Firefox ${version}, ${hasScripts ? "with scripts" : "by plain forms"}: passed. See ${folder}`);
}

/** Undefined until it is all there. */
async function downloadedLetter(folder: string): Promise<string | undefined> {
  const names = await readdir(folder);
  const name = names.find((each) => each.endsWith("建议函.docx"));
  const content = name && !names.some((each) => each.endsWith(".part")) && (await readFile(join(folder, name)));
  const body = content && content.length > 0 ? unzipSync(content)["word/document.xml"] : undefined;
  return body && strFromU8(body).replace(/<[^>]+>/g, "");
}

const [geckodriver, folder, ...browsers] = process.argv.slice(2).map((path) => resolve(path));
if (!geckodriver || !folder || browsers.length === 0) throw new Error("Give GECKODRIVER FOLDER FIREFOX…");
await mkdir(folder, { recursive: true });
await withServer("demo", async ({ url }) => {
  for (const firefox of browsers) {
    const own = await mkdtemp(join(folder, "run-"));
    const browser = await openFirefox(firefox, geckodriver, own);
    await journey(browser, url, own).finally(() => browser.quit());
  }
});
