import { fraction, joinTerms } from "./maths.ts";
import { asBox, symbol } from "./symbols.ts";

/** Most of Word's fields store their result. A few are drawn from their code alone, and form fields from their data. */

type Field = { code: string; result?: string; value?: string };

/** A paragraph's text under way, with the fields that are open in it. */
export type Line = { text: string; fields: Field[] };

export function write(line: Line, text: string): void {
  const field = line.fields.at(-1);
  if (!field) line.text += text;
  else if (field.result === undefined) field.code += text;
  else field.result += text;
}

/** For what may be a fraction. */
export function writeTerm(line: Line, term: string): void {
  write(line, line.fields.length > 0 ? term : joinTerms(line.text, term).slice(line.text.length));
}

export function isInCode(line: Line): boolean {
  return line.fields.some(({ result }) => result === undefined);
}

export function beginField(line: Line, value?: string): void {
  line.fields.push({ code: "", value });
}

export function beginResult(line: Line): void {
  const field = line.fields.at(-1);
  if (field) field.result ??= "";
}

export function endField(line: Line): void {
  const field = line.fields.pop();
  if (!field) return;
  const { code, result = "", value } = field;
  const drawn = value ?? (result.trim() ? undefined : drawnBy(code));
  if (drawn === undefined) write(line, result);
  else writeTerm(line, drawn);
}

/** Ends the paragraph, and with it any field, so that one which never ends cannot swallow the rest of the document. */
export function takeText(line: Line): string {
  while (line.fields.length > 0) endField(line);
  const { text } = line;
  line.text = "";
  return text;
}

function drawnBy(code: string): string | undefined {
  const [, kind = "", rest = ""] = /^\s*([a-z]+)\s*(.*)$/is.exec(code) ?? [];
  switch (kind.toUpperCase()) {
    case "EQ":
      return equation(rest.replace(/\\\*\s*("[^"]*"|\w+)/g, "")).trim();
    case "SYMBOL":
      return symbol(/\\f\s*"([^"]*)"/i.exec(rest)?.[1] ?? "", Number(/^\w+/.exec(rest)?.[0]) || 0);
    case "MACROBUTTON":
    case "GOTOBUTTON":
      return asBox(rest.replace(/^\S+/, "").trim());
    default:
      return undefined;
  }
}

/** An EQ field's code is text and switches, such as \f(1,2), whose brackets may hold more of both. */
function equation(code: string): string {
  const open = [{ switches: "", parts: [""] }];
  const add = (text: string): void => {
    const parts = open.at(-1)?.parts ?? [];
    parts.push((parts.pop() ?? "") + text);
  };
  const close = (): void => {
    const { switches = "", parts = [] } = open.pop() ?? {};
    add(applySwitch(switches.toLowerCase(), parts));
  };
  const tokens = /((?:\\(?:[lr]c\\.|[a-z]+)\s*-?\d*\s*){0,8})\(|\\?(.)/gis;
  for (const [token, switches, sign = ""] of code.matchAll(tokens)) {
    if (switches !== undefined) open.push({ switches, parts: [""] });
    else if (open.length > 1 && token === ")") close();
    else if (open.length > 1 && /^[,;]$/.test(token)) open.at(-1)?.parts.push("");
    else add(sign);
  }
  while (open.length > 1) close();
  return open[0]?.parts[0] ?? "";
}

function applySwitch(switches: string, parts: string[]): string {
  const [first = "", second = ""] = parts;
  if (switches.startsWith("\\f")) return fraction(first, second);
  if (switches.startsWith("\\o")) return overstruck(parts.map((part) => part.trim()));
  if (switches.startsWith("\\r")) return `sqrt(${parts.at(-1)})`;
  // Raised Latin letters are a phonetic guide.
  if (/^\\s\\up/.test(switches) && /^[\p{Script=Latin}\p{Script=Bopomofo}\sˊˇˋ˙]+$/u.test(first)) return "";
  if (switches.startsWith("\\x")) return overstruck(["□", first.trim()]);
  return switches === "" || switches.startsWith("\\b") ? `(${parts.join(",")})` : parts.join(" ");
}

/** Characters printed over each other: a tick in a box, a figure in a ring, or a word under its phonetic guide. */
function overstruck(parts: string[]): string {
  const frame = parts.find((part) => /^[□☐口○〇◯△◇]$/.test(part));
  const inside = parts.filter((part) => part !== frame).join("");
  if (!frame) return inside;
  if (/^[√✓✔∨vV×✗✘xX●]$/.test(inside)) return "☑";
  if (!/^\d+$/.test(inside)) return inside || asBox(frame);
  return Number(inside) >= 1 && Number(inside) <= 20 ? String.fromCharCode(0x245f + Number(inside)) : `(${inside})`;
}
