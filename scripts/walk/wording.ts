/** Finds text that is in the wrong language, or was never worded. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright";
import { LANGUAGES, type Language } from "#contract/common/wording.ts";
import { packagePath } from "#platform/package-files.ts";

const UNWORDED = /\{\w+\}|\bundefined\b|\bNaN\b|\[object |^null$|^[a-z]+\.[a-z]+[A-Z]\w+$/;
const ENGLISH_PHRASE = /\b[A-Za-z][a-z]+ [a-z]+ [a-z]+\b/;

/** Users' own text is Chinese on an English page too, so Chinese is looked for only where the product speaks. */
const CONTROLS = "button, label, legend, summary, caption, th[scope=col], nav a";
/** The demo's people and offices are named 示例…, and a control may show such a name. */
const CHINESE_WORDING = /^(?!示例)\p{Script=Han}+$/u;

const catalogued = wordingsInSource();

function wordingsInSource(): Record<Language, Set<string>> {
  const found = { zh: new Set<string>(), en: new Set<string>() };
  for (const folder of ["app", "services/contract"].map(packagePath)) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
      /\.tsx?$/.test(file),
    )) {
      for (const [, zh = "", en = ""] of readFileSync(join(folder, name), "utf8").matchAll(
        /zh: "(.+?)",\s+en: "(.+?)"/g,
      )) {
        if (zh === en) continue;
        for (const language of LANGUAGES) found[language].add({ zh, en }[language]);
      }
    }
  }
  return found;
}

export async function wordingFaults(page: Page, language: Language): Promise<string[]> {
  const texts = await page.evaluate((controls) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [{ text: document.title, isControl: false }];
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode;
      // Text that names a language of its own is meant to be in it.
      if (!parentElement?.closest("script, style, textarea, body [lang]"))
        found.push({ text: textContent?.trim() ?? "", isControl: Boolean(parentElement?.matches(controls)) });
    }
    return found;
  }, CONTROLS);
  const isForeign = (text: string, isControl: boolean): boolean =>
    language === "zh"
      ? catalogued.en.has(text) || ENGLISH_PHRASE.test(text)
      : catalogued.zh.has(text) || (isControl && CHINESE_WORDING.test(text));
  return texts
    .filter(({ text, isControl }) => UNWORDED.test(text) || isForeign(text, isControl))
    .map(({ text }) => `untranslated: ${text.slice(0, 60)}`);
}
