import { Parser } from "htmlparser2";
import { damaged, unpacksTooLarge } from "../refusals.ts";

export type HtmlElement = { name: string; attributes: Record<string, string>; children: (HtmlElement | string)[] };

/** Each element's `style` also holds what the page's simple style rules say of it. A script's element is empty. */
export type HtmlPage = { root: HtmlElement; scripts: string[] };

const UNSHOWN = new Set("script style title xml rt rp datalist noframes noembed video audio".split(" "));
/** Old pages leave tags open by the thousand. Past this depth their contents become siblings. */
const KEPT_DEPTH = 200;
const MAX_DEPTH = 20_000;
const MAX_ELEMENTS = 1_500_000;

export function parsePage(html: string): HtmlPage {
  const root: HtmlElement = { name: "html", attributes: {}, children: [] };
  const open = [root];
  const parent = (): HtmlElement => open[Math.min(KEPT_DEPTH, open.length - 1)] ?? root;
  const scripts: string[] = [];
  const rules = new Map<string, string>();
  let code = "";
  let elements = 0;
  let unshownDepth = 0;

  new Parser({
    onopentag(name, attributes) {
      if (open.length > MAX_DEPTH) throw damaged();
      if (++elements > MAX_ELEMENTS) throw unpacksTooLarge();
      const element: HtmlElement = { name, attributes, children: [] };
      if (rules.size > 0 && attributes.class) {
        const selectors = attributes.class.split(/\s+/).flatMap((each) => [`.${each}`, `${name}.${each}`]);
        attributes.style = [...selectors.map((each) => rules.get(each)), attributes.style].filter(Boolean).join(";");
      }
      if (unshownDepth === 0 && (name === "script" || !UNSHOWN.has(name))) parent().children.push(element);
      if (unshownDepth > 0 || UNSHOWN.has(name)) unshownDepth++;
      open.push(element);
      code = "";
    },
    ontext(text) {
      const { children } = parent();
      const last = children.at(-1);
      if (unshownDepth > 0) code += text;
      else if (typeof last === "string") children[children.length - 1] = last + text;
      else children.push(text);
    },
    onclosetag(name) {
      if (name === "script") scripts.push(code);
      if (name === "style") addRules(code, rules);
      if (unshownDepth > 0) unshownDepth--;
      if (open.length > 1) open.pop();
    },
  }).end(html);

  return { root, scripts };
}

/** Only the rules that change what the text says: a line through it, or a font of symbols. */
function addRules(sheet: string, rules: Map<string, string>): void {
  for (const rule of sheet.replace(/\/\*.{0,2000}?\*\/|<!--|-->/gs, "").split("}")) {
    const [selectors = "", declarations = ""] = rule.split("{");
    if (!/line-through|wingdings|webdings/i.test(declarations)) continue;
    for (const selector of selectors.split(",")) rules.set(selector.trim(), declarations);
  }
}

export function textIn(node: HtmlElement | string): string {
  return typeof node === "string" ? node : node.children.map(textIn).join("");
}

export function elementsIn(element: HtmlElement): HtmlElement[] {
  const found: HtmlElement[] = [];
  const visit = (node: HtmlElement | string): void => {
    if (typeof node === "string") return;
    found.push(node);
    node.children.forEach(visit);
  };
  visit(element);
  return found;
}

/** The last value that an element's style gives a property. */
export function styleOf({ attributes: { style } }: HtmlElement, property: string): string | undefined {
  if (!style?.includes(property)) return undefined;
  return [...style.matchAll(new RegExp(`(?:^|[;\\s])${property}\\s*:\\s*([^;]*)`, "g"))].at(-1)?.[1]?.trim();
}

/** The width and height in pixels, each if the page states it. */
export function sidesOf(element: HtmlElement): (number | undefined)[] {
  return ["width", "height"].map((side) => {
    const [, length, unit] = /^([\d.]+)(px|pt)?$/.exec(styleOf(element, side) ?? element.attributes[side] ?? "") ?? [];
    return length === undefined ? undefined : Number(length) * (unit === "pt" ? 4 / 3 : 1);
  });
}

export function countChinese(text: string): number {
  return text.match(/\p{Script=Han}/gu)?.length ?? 0;
}
