import { MAX_CHARACTERS } from "#contract/common/files/limits.ts";
import { embeddedInRtf } from "../containers/embedded-object.ts";
import { type Content, marginNotes } from "../content.ts";
import { damaged, tooLong } from "../refusals.ts";
import { beginField, beginResult, endField, type Line, takeText, writeTerm, write as writeTo } from "./fields.ts";
import { operand } from "./maths.ts";
import { labelled } from "./numbering.ts";
import { bytesOf, chosenIn, type Data, newData, toPicture } from "./rtf-data.ts";
import { decodeRtfText, rtfTokens } from "./rtf-tokens.ts";
import { bullet, inFont, isSymbolFont } from "./symbols.ts";
import { type TableBuilder, tableBuilder } from "./table-builder.ts";

/** The body, a note or a text box, with its paragraph under way. */
type Story = { builder: TableBuilder; label: string; line: Line; attached: Content; edges: number[]; left: number };

/** What a group inherits from the one around it. */
type State = {
  target: "text" | "fonts" | "shape" | "skipped";
  story: Story;
  /** Where text goes: the story's line, or one that a group collects for itself. */
  line: Line;
  data?: Data;
  /** What to do when this group ends. It is not inherited. */
  onEnd?: () => void;
  font: number;
  fallbackLength: number;
  deleted: boolean;
  hidden: boolean;
  struck: boolean;
  depth: number;
  heading: boolean;
};

const SKIPPED = new Set(
  `stylesheet colortbl info listtable listoverridetable revtbl annotation nonshppict nonesttables shprslt xe tc pn
  ftnsep aftnsep mmathPict mfPr mdPr mctrlPr`.split(/\s+/),
);
/** Any other group that opens with \* is skipped, as the format asks. */
const UNDERSTOOD = new Set(
  `shppict shpinst footnote nesttableprops listtext pntext do dptxbxtext fldinst formfield ffl objdata moMath
  moMathPara`.split(/\s+/),
);
/** How the parts of an equation are written on one line. */
const MATHS = new Map<string, (text: string) => string>([
  ["mnum", (text) => `${operand(text)}/`],
  ["mden", operand],
  ["md", (text) => `(${text})`],
  ["msup", (text) => text && `^${operand(text)}`],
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

const newLine = (): Line => ({ text: "", fields: [] });
const newStory = (): Story => ({
  builder: tableBuilder(),
  label: "",
  line: newLine(),
  attached: [],
  edges: [],
  left: 0,
});

/** Automatic numbers need no counting here: RTF repeats each one as plain text, for simple readers. */
export function readRtf(file: Buffer): Content {
  const fonts = new Map<number, { charset?: number; name: string }>();
  const outer: State[] = [];
  const body = newStory();
  const margins: Content = [];
  let state: State = {
    target: "text",
    story: body,
    line: body.line,
    font: 0,
    fallbackLength: 1,
    deleted: false,
    hidden: false,
    struck: false,
    depth: 0,
    heading: false,
  };
  let [codePage, defaultFont, toSkip, written] = [0, 0, 0, 0];
  let pending = "";
  let isOptional = false;
  let shapeProperty = "";
  let hasObjectData = false;

  function write(text: string): void {
    if (state.target !== "text" || !isInForce(state)) return;
    written += text.length;
    if (written > 4 * MAX_CHARACTERS) throw tooLong();
    writeTo(state.line, inFont(fonts.get(state.font)?.name ?? "", text));
  }

  /** The two bytes of one character may come as separate tokens, so bytes wait until something else comes. */
  function flush(): void {
    if (!pending) return;
    const font = fonts.get(state.font);
    if (state.target === "fonts" && font) font.name += pending.replace(";", "").trim();
    else if (font && isSymbolFont(font.name) && !/[\u0081-\u00fe]{4}/.test(pending)) write(pending);
    else write(decodeRtfText(pending, font?.charset, codePage));
    pending = "";
  }

  function endParagraph(depth = state.depth): void {
    const { story } = state;
    story.builder.add(depth, [labelled(story.label, takeText(story.line), state.heading), ...story.attached.splice(0)]);
    story.label = "";
  }

  function collectText(use: (text: string) => void): void {
    const line = newLine();
    state = { ...state, target: "text", line, data: undefined, onEnd: () => use(takeText(line)) };
  }

  function collectData(use: (data: Data) => void): void {
    const data = newData();
    state = { ...state, data, onEnd: state.deleted ? undefined : () => use(data) };
  }

  function collectStory(use: (content: Content) => void): void {
    const story = newStory();
    const onEnd = (): void => {
      endParagraph();
      use(story.builder.finish());
    };
    state = { ...state, target: "text", story, line: story.line, depth: 0, onEnd };
  }

  /** Whether the word opens a group with a meaning of its own. */
  function beginGroup(name: string): boolean {
    const { story, line, data } = state;
    const attach = (content: Content): void => {
      for (const part of content) story.attached.push(part);
    };
    const maths = MATHS.get(name);
    if (maths) collectText((text) => writeTerm(line, maths(text)));
    else if (name === "field") {
      beginField(line);
      state.onEnd = () => endField(line);
    } else if (name === "fldrslt") beginResult(line);
    else if (name === "formfield") {
      const field = isInForce(state) ? line.fields.at(-1) : undefined;
      collectData((form) => Object.assign(field ?? {}, { value: chosenIn(form) }));
    } else if (name === "ffl") collectText((entry) => data?.entries.push(entry));
    else if (name === "listtext" || name === "pntext") {
      collectText((label) => {
        story.label = /[\p{N}\p{Script=Han}]|[a-z][.)）、]/iu.test(label) ? label.trimStart() : bullet(label);
      });
    } else if (name === "pict") collectData((picture) => attach(toPicture(picture)));
    else if (name === "object") hasObjectData = false;
    else if (name === "objdata") {
      hasObjectData = true;
      collectData((object) => attach([embeddedInRtf(bytesOf(object))]));
    } else if (name === "result" && hasObjectData) state.target = "skipped";
    else if (name === "sn") {
      collectText((property) => {
        shapeProperty = property;
      });
    } else if (name === "sv" && shapeProperty === "gtextUNICODE") collectText((art) => attach([labelled("", art)]));
    else if (name === "footnote" || name === "shptxt" || name === "dptxbxtext") collectStory(attach);
    else if (/^(head|foot)er[lrf]?$/.test(name)) collectStory((content) => margins.push(...content));
    else return false;
    return true;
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
    else if (state.data && name !== "ffl") state.data.settings.set(name, value);
    else if (beginGroup(name)) return;
    else if (character) write(character);
    else if (name === "u") {
      write(String.fromCharCode(value & 0xffff));
      toSkip = state.fallbackLength;
    } else if (name === "uc") state.fallbackLength = value;
    else if (name === "ansicpg") codePage = value;
    else if (name === "deff") [defaultFont, state.font] = [value, value];
    else if (name === "fonttbl") state.target = "fonts";
    else if (name === "f") {
      state.font = value;
      if (state.target === "fonts") fonts.set(value, { name: "" });
    } else if (name === "fcharset") fonts.set(state.font, { charset: value, name: "" });
    else if (name === "plain")
      [state.font, state.deleted, state.hidden, state.struck] = [defaultFont, false, false, false];
    else if (name === "strike" || name === "striked") state.struck = value !== 0;
    else if (name === "deleted") state.deleted = value !== 0;
    else if (name === "v") state.hidden = value !== 0;
    else if (name === "shpinst" || name === "do") state.target = "shape";
    else if (state.target === "text") obeyStructure(name, value);
  }

  for (const token of rtfTokens(file)) {
    if (token.kind === "bytes") {
      if (state.target === "skipped") continue;
      if (state.data) state.data.digits.push(token.bytes);
      else pending += token.bytes.slice(toSkip);
      toSkip = Math.max(0, toSkip - token.bytes.length);
      continue;
    }
    flush();
    toSkip = 0;
    if (token.kind === "open") {
      if (outer.push(state) > MAX_DEPTH) throw damaged();
      state = { ...state, onEnd: undefined };
    } else if (token.kind === "close") {
      if (outer.length === 1) endParagraph();
      state.onEnd?.();
      state = outer.pop() ?? state;
    } else if (token.kind === "binary") state.data?.binary.push(Buffer.from(token.bytes, "latin1"));
    else if (token.kind === "word" && token.name !== "*" && state.target !== "skipped")
      obey(token.name, token.value ?? 1);
    isOptional = token.kind === "word" && token.name === "*";
  }
  if (outer.length > 0) throw damaged();
  endParagraph();
  return [...body.builder.finish(), ...marginNotes(margins)];
}

function isInForce({ deleted, hidden, struck }: State): boolean {
  return !deleted && !hidden && !struck;
}
