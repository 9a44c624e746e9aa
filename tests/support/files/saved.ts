import { readFileSync } from "node:fs";

/**
 * Files that cannot be built in code. rules.doc and rules.rtf are `makeRulesDocx()` as LibreOffice saves it.
 * So are marks.doc of `makeMarksDocx()`, and marks.xls and marks.xlsx of `makeMarksSheet()`.
 * print.png is PRINTED_TEXT in Noto Serif CJK, so that recognition is tested without any font being installed.
 */
export function savedFile(
  name: "rules.doc" | "rules.rtf" | "marks.doc" | "marks.xls" | "marks.xlsx" | "print.png",
): Buffer {
  return readFileSync(new URL(`saved/${name}`, import.meta.url));
}
