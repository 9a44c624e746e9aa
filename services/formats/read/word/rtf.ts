import { MAX_CHARACTERS } from "#contract/values/limits.ts";
import { type Content, mayHoldPassage, paragraph } from "../content.ts";
import { damaged, tooLong } from "../refusals.ts";
import { decodeRtfText, rtfTokens } from "./rtf-tokens.ts";
import { symbol } from "./symbols.ts";
import { type TableBuilder, tableBuilder } from "./table-builder.ts";

/** The body, a note or a text box, with its paragraph under way. */
type Story = { builder: TableBuilder; text: string; attached: Content; edges: number[]; left: number };
type PictureData = { settings: Map<string, number>; data: Buffer[]; digits: string[] };

/** What a group inherits from the one around it. */
type State = {
  target: "text" | "fonts" | "shape" | "skipped";
  story: Story;
  picture?: PictureData;
  font: number;
  fallbackLength: number;
  deleted: boolean;
  hidden: boolean;
  depth: number;
  heading: boolean;
};

const SKIPPED = new Set(
  `stylesheet colortbl info listtable listoverridetable revtbl header headerl headerr headerf footer footerl footerr
  footerf fldinst annotation nonshppict nonesttables shprslt objdata xe tc sn pn ftnsep aftnsep`.split(/\s+/),
);
/** Any other group that opens with \* is skipped, as the format asks. */
const UNDERSTOOD = new Set([
  "shppict",
  "shpinst",
  "footnote",
  "nesttableprops",
  "listtext",
  "pntext",
  "do",
  "dptxbxtext",
]);
const CHARACTERS = new Map(
  Object.entries({
    tab: "\t",
    line: "\n",
    page: "\n",
    column: "\n",
    "~": " ",
    _: "-",
    emdash: "—",
    endash: "–",
    bullet: "•",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
    emspace: " ",
    enspace: " ",
  }),
);
const MAX_DEPTH = 1000;

const newStory = (): Story => ({ builder: tableBuilder(), text: "", attached: [], edges: [], left: 0 });

/** Automatic numbers need no counting here: RTF repeats each one as plain text, for simple readers. */
export function readRtf(file: Buffer): Content {
  const fonts = new Map<number, { charset?: number; name: string }>();
  const outer: State[] = [];
  const body = newStory();
  let state: State = {
    target: "text",
    story: body,
    font: 0,
    fallbackLength: 1,
    deleted: false,
    hidden: false,
    depth: 0,
    heading: false,
  };
  let [codePage, defaultFont, toSkip, written] = [0, 0, 0, 0];
  let pending = "";
  let isOptional = false;

  function write(text: string): void {
    if (state.target !== "text" || state.deleted || state.hidden) return;
    written += text.length;
    if (written > 4 * MAX_CHARACTERS) throw tooLong();
    state.story.text += text.replace(/[\uf020-\uf0ff]/g, (code) =>
      symbol(fonts.get(state.font)?.name ?? "", code.charCodeAt(0)),
    );
  }

  /** The two bytes of one character may come as separate tokens, so bytes wait until something else comes. */
  function flush(): void {
    if (!pending) return;
    const font = fonts.get(state.font);
    if (state.target === "fonts" && font) font.name += pending.replace(";", "").trim();
    else if (font?.charset === 2)
      write(pending.replace(/[^\t]/g, (code) => symbol(font.name, 0xf000 + code.charCodeAt(0))));
    else write(decodeRtfText(pending, font?.charset, codePage));
    pending = "";
  }

  function endParagraph(depth = state.depth): void {
    const { story } = state;
    story.builder.add(depth, [paragraph(story.text, state.heading), ...story.attached.splice(0)]);
    story.text = "";
  }

  function closeGroup(): void {
    const parent = outer.pop();
    if (!parent) return;
    if (state.story !== parent.story) {
      endParagraph();
      for (const part of state.story.builder.finish()) parent.story.attached.push(part);
    }
    if (state.picture && !parent.picture && !state.deleted) state.story.attached.push(...toPicture(state.picture));
    state = parent;
  }

  function obeyStructure(name: string, value: number): void {
    const { story } = state;
    const depth = name.startsWith("nest") ? Math.max(2, state.depth) : 1;
    if ((name === "par" || name === "sect") && !state.deleted) endParagraph();
    else if (name === "cell" || name === "nestcell") {
      endParagraph(depth);
      story.builder.endCell(depth);
    } else if (name === "row" || name === "nestrow")
      story.builder.endRow(depth, [story.left, ...story.edges.slice(0, -1)]);
    else if (name === "trowd") [story.edges, story.left] = [[], 0];
    else if (name === "trleft") story.left = value;
    else if (name === "cellx") story.edges.push(value);
    else if (name === "pard") [state.depth, state.heading] = [0, false];
    else if (name === "intbl") state.depth = Math.max(1, state.depth);
    else if (name === "itap") state.depth = Math.max(0, value);
    else if (name === "outlinelevel") state.heading = value < 9;
  }

  function obey(name: string, value: number): void {
    const character = CHARACTERS.get(name);
    if (SKIPPED.has(name) || (isOptional && !UNDERSTOOD.has(name))) state.target = "skipped";
    else if (state.picture) state.picture.settings.set(name, value);
    else if (character) write(character);
    else if (name === "u") {
      write(String.fromCharCode(value & 0xffff));
      toSkip = state.fallbackLength;
    } else if (name === "uc") state.fallbackLength = value;
    else if (name === "ansicpg") codePage = value;
    else if (name === "deff") [defaultFont, state.font] = [value, value];
    else if (name === "fonttbl") state.target = "fonts";
    else if (name === "f") state.font = value;
    else if (name === "fcharset") fonts.set(state.font, { charset: value, name: "" });
    else if (name === "plain") [state.font, state.deleted, state.hidden] = [defaultFont, false, false];
    else if (name === "deleted") state.deleted = value !== 0;
    else if (name === "v") state.hidden = value !== 0;
    else if (name === "pict") state.picture = { settings: new Map(), data: [], digits: [] };
    else if (name === "shpinst" || name === "do") state.target = "shape";
    else if (name === "footnote" || name === "shptxt" || name === "dptxbxtext") {
      state = { ...state, target: "text", story: newStory(), depth: 0 };
    } else if (state.target === "text") obeyStructure(name, value);
  }

  for (const token of rtfTokens(file)) {
    if (token.kind === "bytes") {
      if (state.target === "skipped") continue;
      if (state.picture) state.picture.digits.push(token.bytes);
      else pending += token.bytes.slice(toSkip);
      toSkip = Math.max(0, toSkip - token.bytes.length);
      continue;
    }
    flush();
    toSkip = 0;
    if (token.kind === "open") {
      if (outer.push(state) > MAX_DEPTH) throw damaged();
      state = { ...state };
    } else if (token.kind === "close") {
      if (outer.length === 1) endParagraph();
      closeGroup();
    } else if (token.kind === "binary") state.picture?.data.push(Buffer.from(token.bytes, "latin1"));
    else if (token.kind === "word" && token.name !== "*" && state.target !== "skipped")
      obey(token.name, token.value ?? 1);
    isOptional = token.kind === "word" && token.name === "*";
  }
  if (outer.length > 0) throw damaged();
  endParagraph();
  return body.builder.finish();
}

function toPicture({ settings, data, digits }: PictureData): Content {
  const side = (goal: string, pixels: string, scale: string): number =>
    ((settings.get(goal) ?? 15 * (settings.get(pixels) ?? 0)) / 20) * ((settings.get(scale) ?? 100) / 100);
  if (!mayHoldPassage(side("picwgoal", "picw", "picscalex"), side("pichgoal", "pich", "picscaley"))) return [];
  return [{ kind: "picture", load: () => data[0] ?? Buffer.from(digits.join("").replace(/\s+/g, ""), "hex") }];
}
