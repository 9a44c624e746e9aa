import { child, children, descendants, type Element } from "../containers/xml.ts";
import { LEVELS, type Level, type List } from "../word/numbering.ts";

/** How text looks, as far as that changes what it says. */
export type Look = { isStruck: boolean; isHidden: boolean; font: string };

export type Styles = {
  /** The look inside an element that has a style. */
  lookOf(family: "paragraph" | "text" | "table-cell", name: string | undefined, outer?: Look): Look;
  listStyleOf(paragraphStyle: string | undefined): string | undefined;
  /** The numbering of headings has no name. */
  levelsOf(listStyle: string | undefined): List["levels"];
};

export const PLAIN: Look = { isStruck: false, isHidden: false, font: "" };
const MAX_STYLE_DEPTH = 20;
const FORMATS = new Map(
  Object.entries({
    "": "none",
    a: "lowerLetter",
    A: "upperLetter",
    i: "lowerRoman",
    I: "upperRoman",
    一: "chineseCounting",
    壹: "chineseLegalSimplified",
    甲: "ideographTraditional",
    子: "ideographZodiac",
    "①": "decimalEnclosedCircle",
    "１": "decimalFullWidth",
  }),
);

/** Later holders override earlier ones. */
export function readStyles(holders: (Element | undefined)[]): Styles {
  const all = (name: string): Element[] => holders.flatMap((holder) => descendants(holder, name));
  const styles = new Map(all("style").map((style) => [`${style.attributes.family} ${style.attributes.name}`, style]));
  const families = new Map(all("font-face").map(({ attributes }) => [attributes.name, attributes["font-family"]]));
  const fontIn = (properties: Element | undefined): string | undefined => {
    const { "font-name": name, "font-family": family } = properties?.attributes ?? {};
    return (families.get(name) ?? name ?? family)?.replace(/["']/g, "");
  };
  const levelsIn = (style: Element | undefined): List["levels"] =>
    new Map(
      (style?.children ?? [])
        .filter(({ attributes }) => Number(attributes.level) <= LEVELS)
        .map((level) => [
          Number(level.attributes.level) - 1,
          readLevel(level, fontIn(child(level, "text-properties"))),
        ]),
    );
  const lists = new Map(all("list-style").map((style) => [style.attributes.name, levelsIn(style)]));
  lists.set(undefined, levelsIn(all("outline-style").at(-1)));

  function ancestry(family: string, name: string | undefined): Element[] {
    const found: Element[] = [];
    let style = styles.get(`${family} ${name}`);
    for (
      ;
      style && found.length < MAX_STYLE_DEPTH;
      style = styles.get(`${family} ${style.attributes["parent-style-name"]}`)
    )
      found.unshift(style);
    return found;
  }

  return {
    lookOf: (family, name, outer = PLAIN) =>
      ancestry(family, name)
        .flatMap((style) => children(style, "text-properties"))
        .reduce((look, properties) => {
          const {
            "text-line-through-style": dashes,
            "text-line-through-type": line = dashes,
            display,
          } = properties.attributes;
          return {
            isStruck: line === undefined ? look.isStruck : line !== "none",
            isHidden: display === undefined ? look.isHidden : display === "none",
            font: fontIn(properties) ?? look.font,
          };
        }, outer),
    listStyleOf: (name) =>
      ancestry("paragraph", name)
        .map(({ attributes }) => attributes["list-style-name"])
        .findLast(Boolean),
    levelsOf: (name) => lists.get(name) ?? new Map(),
  };
}

function readLevel({ name, attributes }: Element, font = ""): Level {
  const { level, "num-prefix": prefix = "", "num-suffix": suffix = "", "num-format": format = "" } = attributes;
  const count = Math.min(Number(level), Number(attributes["display-levels"]) || 1);
  const numbers = Array.from({ length: count }, (_, index) => `%${Number(level) - count + index + 1}`);
  const isBullet = name === "list-level-style-bullet";
  const pattern = attributes["num-list-format"]?.replace(/(%\d)%/g, "$1") ?? prefix + numbers.join(".") + suffix;
  return {
    start: Number(attributes["start-value"] ?? 1),
    format: isBullet ? "bullet" : (FORMATS.get(format.charAt(0)) ?? "decimal"),
    pattern: isBullet ? (attributes["bullet-char"] ?? "") : pattern.slice(0, 255),
    font,
    spaced: true,
    legal: attributes["is-legal"] === "true",
  };
}
