/** All that the program prints for its operator goes through here. The linter refuses `console` elsewhere. */
import { type Language, type ParamsOf, type Wording, word } from "#contract/common/wording.ts";

let language: Language | undefined;

/** Chinese under a Chinese locale, and English under any other. `Intl` reads LC_ALL, LC_MESSAGES, LANG or Windows. */
export function terminalLanguage(): Language {
  language ??= /^zh\b/.test(new Intl.Collator().resolvedOptions().locale) ? "zh" : "en";
  return language;
}

export function t<W extends Wording>(wording: W, ...[params]: ParamsOf<W>): string {
  return word(wording, terminalLanguage(), params);
}

export function print(message: Wording): void {
  console.log(t(message));
}

export function printError(message: Wording): void {
  console.error(t(message));
}

/** For data, such as JSON or a document's text, and for a listing whose words have been through `t`. */
export function printData(text: string, stream: "log" | "error" = "log"): void {
  console[stream](text);
}
