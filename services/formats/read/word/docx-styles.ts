import { child, children, type Element } from "../containers/xml.ts";
import { formatOfCode } from "./number-formats.ts";
import type { Level, List } from "./numbering.ts";
import { isSymbolFont } from "./symbols.ts";

/** Word 2003 XML says the same things as .docx under a few other names, which stand second wherever two are tried. */

export type ParagraphStyle = { heading: boolean; list: List | undefined; depth: number };

const MAX_STYLE_DEPTH = 20;

export function setting(parent: Element | undefined, ...path: string[]): string | undefined {
  return child(parent, ...path)?.attributes.val;
}

export function isOn(toggle: Element | undefined): boolean {
  return toggle !== undefined && !/^(0|false|off)$/.test(toggle.attributes.val ?? "");
}

export function whole(value: string | undefined): number | undefined {
  return value !== undefined && /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}

/** Gives a style and those that it is based on, nearest first. */
function ancestries(styleSheet: Element | undefined): (id: string | undefined) => Element[] {
  const styles = new Map(children(styleSheet, "style").map((style) => [style.attributes.styleId, style]));
  const known = new Map<string | undefined, Element[]>();
  for (const [id, own] of styles) {
    const ancestry: Element[] = [];
    let style: Element | undefined = own;
    for (; style && ancestry.length < MAX_STYLE_DEPTH; style = styles.get(setting(style, "basedOn"))) {
      ancestry.push(style);
    }
    known.set(id, ancestry);
  }
  return (id) => known.get(id) ?? [];
}

/** A run that is hidden or struck through is not in force. */
export type RunStyle = { isInForce: boolean; font: string };
export type RunStyler = (own: Element | undefined, paragraphStyle: string | undefined) => RunStyle;

export function runStyler(styleSheet: Element | undefined): RunStyler {
  const ancestryOf = ancestries(styleSheet);
  const first = (id: string | undefined, name: string): Element | undefined =>
    id === undefined
      ? undefined
      : ancestryOf(id)
          .map((style) => child(style, "rPr", name))
          .find(Boolean);

  return (own, paragraphStyle) => {
    const runStyle = setting(own, "rStyle");
    const isStruck = (name: string): boolean =>
      // Where both styles strike a run, Word takes the line away again.
      child(own, name) ? isOn(child(own, name)) : isOn(first(runStyle, name)) !== isOn(first(paragraphStyle, name));
    return {
      isInForce: !isOn(child(own, "vanish")) && !isStruck("strike") && !isStruck("dstrike"),
      font:
        fontIn(child(own, "rFonts")) ??
        fontIn(first(runStyle, "rFonts")) ??
        fontIn(first(paragraphStyle, "rFonts")) ??
        "",
    };
  };
}

/** The font for Western characters, in which a symbol is typed. */
function fontIn(fonts: Element | undefined): string | undefined {
  if (!fonts) return undefined;
  const { asciiTheme, ascii, hAnsi, "h-ansi": ansi } = fonts.attributes;
  const named = [asciiTheme ?? ascii, hAnsi ?? ansi].filter((font) => font !== undefined);
  return named.find(isSymbolFont) ?? named[0];
}

/** Works out, from a paragraph's own properties and the styles behind them, what it is. */
export function paragraphStyler(
  styleSheet: Element | undefined,
  numbering: Element | undefined,
): (properties: Element | undefined) => ParagraphStyle {
  const ancestryOf = ancestries(styleSheet);
  const { lists, depthOfStyle } = readLists(numbering);

  return (own) => {
    const ancestry = ancestryOf(setting(own, "pStyle"));
    const layers = [own, ...ancestry.map((each) => child(each, "pPr"))];
    const inherited = (...path: string[]): string | undefined =>
      layers.map((layer) => setting(layer, ...path)).find((value) => value !== undefined);

    const list = lists.get(inherited("numPr", "numId") ?? inherited("listPr", "ilfo"));
    const linkedDepth = ancestry
      .map(({ attributes }) => depthOfStyle.get(`${list?.definition} ${attributes.styleId}`))
      .find((depth) => depth !== undefined);
    const outline = whole(inherited("outlineLvl"));
    return {
      heading: outline === undefined ? /^(heading \d|title)$/i.test(setting(ancestry[0], "name") ?? "") : outline < 9,
      list,
      depth:
        whole(setting(own, "numPr", "ilvl")) ??
        linkedDepth ??
        whole(inherited("numPr", "ilvl") ?? inherited("listPr", "ilvl")) ??
        0,
    };
  };
}

function readLists(numbering: Element | undefined): {
  lists: Map<string | undefined, List>;
  depthOfStyle: Map<string, number>;
} {
  const idOf = ({ attributes }: Element): string => attributes.abstractNumId ?? attributes.listDefId ?? "";
  const definitions = [...children(numbering, "abstractNum"), ...children(numbering, "listDef")];
  const byId = new Map(definitions.map((definition) => [idOf(definition), definition]));
  const byListStyle = new Map(definitions.map((definition) => [setting(definition, "styleLink") ?? "", definition]));

  const lists = new Map<string | undefined, List>();
  const depthOfStyle = new Map<string, number>();
  for (const instance of [...children(numbering, "num"), ...children(numbering, "list")]) {
    const named = byId.get(setting(instance, "abstractNumId") ?? setting(instance, "ilst") ?? "");
    const listStyle = setting(named, "numStyleLink") ?? setting(named, "listStyleLink");
    const definition = listStyle ? byListStyle.get(listStyle) : named;
    const id = instance.attributes.numId ?? instance.attributes.ilfo;
    if (!definition || !id || id === "0") continue;

    const list: List = { definition: idOf(definition), levels: new Map(), restarts: new Map() };
    const overrides = children(instance, "lvlOverride");
    for (const level of [definition, ...overrides].flatMap((parent) => children(parent, "lvl"))) {
      const depth = whole(level.attributes.ilvl) ?? 0;
      list.levels.set(depth, readLevel(level));
      const style = setting(level, "pStyle");
      if (style) depthOfStyle.set(`${list.definition} ${style}`, depth);
    }
    for (const override of overrides) {
      const start = whole(setting(override, "startOverride"));
      if (start !== undefined) list.restarts.set(whole(override.attributes.ilvl) ?? 0, start);
    }
    lists.set(id, list);
  }
  return { lists, depthOfStyle };
}

function readLevel(level: Element): Level {
  return {
    start: whole(setting(level, "start")) ?? 0,
    format:
      setting(level, "numFmt") ??
      setting(level, "AlternateContent", "Fallback", "numFmt") ??
      formatOfCode(whole(setting(level, "nfc")) ?? 0),
    pattern: (setting(level, "lvlText") ?? "").slice(0, 255),
    font: fontIn(child(level, "rPr", "rFonts")) ?? "",
    spaced: setting(level, "suff")?.toLowerCase() !== "nothing",
    legal: isOn(child(level, "isLgl")),
    restartedBy: whole(setting(level, "lvlRestart")),
  };
}
