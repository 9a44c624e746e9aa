import { chineseNumeral } from "#engine/text/numerals.ts";
import { termsOf } from "./terms.ts";

/** Without 第, a number is an article's only after a statute's name, since 惠企二十条 is a name in itself. */
const CITATION = /^(?:(.*?)第|(.*[法例则定])?)([一二三四五六七八九十百千零]+|\d{1,4})条(?:第?[^款项]{1,3}[款项])*$/;

/**
 * The terms of a query that may cite an article. 条例第10条第2项 and 实施办法 19条 each name a title and an article, which
 * do not stand side by side in the text.
 */
export function citationTermsOf(keyword = ""): string[] {
  return termsOf(keyword.replace(/第\s+(?=\S+\s*条)|(?<=\d)\s+(?=条)/g, (spaced) => spaced.trim())).flatMap((term) => {
    const [, before, name, numeral] = CITATION.exec(term) ?? [];
    if (!numeral) return [term];
    const title = before ?? name;
    return [...(title ? [title] : []), `第${Number(numeral) ? chineseNumeral(Number(numeral)) : numeral}条`];
  });
}
