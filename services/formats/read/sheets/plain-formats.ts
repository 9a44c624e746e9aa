import type { OfficePackage } from "../containers/office-package.ts";
import { child, children } from "../containers/xml.ts";

/** The built-in formats that round a figure, group its digits, or put it in scientific or accounting form. */
const DRESSED_NUMBERS = new Set([1, 2, 3, 4, 5, 6, 7, 8, 11, 37, 38, 39, 40, 41, 42, 43, 44, 48]);
const NAMED_MONTH_DATE = 15;
const SHORT_DATE = 14;

/** The same workbook showing each figure whole and each date year first: 13800138000, not 1.38E+10. */
export function withPlainFormats(parts: OfficePackage): OfficePackage {
  return {
    bytes: parts.bytes,
    xml(path, ignored) {
      const part = parts.xml(path, ignored);
      if (part?.name !== "styleSheet") return part;
      for (const { attributes } of children(child(part, "numFmts"), "numFmt"))
        attributes.formatCode = plainCode(attributes.formatCode ?? "");
      for (const { attributes } of children(child(part, "cellXfs"), "xf")) {
        if (DRESSED_NUMBERS.has(Number(attributes.numFmtId))) attributes.numFmtId = "0";
        if (Number(attributes.numFmtId) === NAMED_MONTH_DATE) attributes.numFmtId = String(SHORT_DATE);
      }
      return part;
    },
  };
}

function plainCode(code: string): string {
  const symbols = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (/y/i.test(symbols) && /d/i.test(symbols)) return "yyyy/m/d";
  // Part of a date, a percentage, or a code with leading zeros means something else without its format.
  return /[ymdh%]|^0{2,}$/i.test(symbols) ? code : "General";
}
