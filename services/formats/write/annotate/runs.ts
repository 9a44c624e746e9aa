import { Parser } from "htmlparser2";
import type { Span } from "#contract/common/structured-text.ts";
import { parseXml } from "../../read/containers/xml.ts";
import type { RunStyler } from "../../read/word/docx-styles.ts";

/** A run, with the places in the XML of itself and of what follows its formatting. */
export type Run = { outer: Span; content: Span; name: string; properties: string };

/** One text element. `start` and `end` are its place in `Runs.text`, and `tag` its place in the XML. */
export type Text = Span & {
  tag: Span;
  run: Run;
  paragraph: number;
  /** It lies in someone's tracked insertion, which cannot hold one of ours. */
  isTracked: boolean;
};

/** The words of a document's body as they show, joined without any break. */
export type Runs = {
  text: string;
  texts: Text[];
  /** The place in the XML of each paragraph that stands directly in the body, by its number. */
  bodyParagraphs: Map<number, Span>;
};

type Found = Omit<Text, "start" | "end"> & { value: string };
type Paragraph = { number: number; start: number; style?: string; own: Found[]; boxed: Found[] };

/** Deleted text, and the copy of a drawing that is there for old readers. */
const UNSHOWN = new Set(["del", "moveFrom", "Fallback", "rt"]);

export function readRuns(xml: string, runStyleOf: RunStyler): Runs {
  const open: string[] = [];
  const runs: Run[] = [];
  const body: Paragraph = { number: 0, start: 0, own: [], boxed: [] };
  const paragraphs = [body];
  let paragraphCount = 0;
  const bodyParagraphs = new Map<number, Span>();
  let pending: { start: number; value: string } | undefined;
  const localName = (name: string): string => name.slice(name.indexOf(":") + 1);
  const verdicts = new Map<string, boolean>();

  /** By the reader's own rule, so that both leave out the same hidden and struck-through words. */
  function isInForce({ properties }: Run, { style }: Paragraph): boolean {
    const key = `${style} ${properties}`;
    const verdict =
      verdicts.get(key) ?? runStyleOf(properties ? parseXml(Buffer.from(properties)) : undefined, style).isInForce;
    verdicts.set(key, verdict);
    return verdict;
  }

  const parser = new Parser(
    {
      onopentag(qualifiedName, attributes) {
        const name = localName(qualifiedName);
        const { startIndex: start, endIndex } = parser;
        const paragraph = paragraphs.at(-1);
        if (name === "p") paragraphs.push({ number: ++paragraphCount, start, own: [], boxed: [] });
        else if (name === "r") {
          const content = { start: endIndex + 1, end: endIndex + 1 };
          runs.push({ outer: { start, end: start }, content, name: qualifiedName, properties: "" });
        } else if (name === "t" && open.at(-1) === "r") pending = { start, value: "" };
        else if (name === "pStyle" && paragraph && open.at(-2) === "p")
          paragraph.style = Object.entries(attributes).find(([key]) => localName(key) === "val")?.[1];
        open.push(name);
      },
      ontext(text) {
        if (pending) pending.value += text;
      },
      onclosetag() {
        const name = open.pop();
        const end = parser.endIndex + 1;
        const run = runs.at(-1);
        const paragraph = paragraphs.at(-1) ?? body;
        if (name === "p") {
          paragraphs.pop();
          if (open.at(-1) === "body") bodyParagraphs.set(paragraph.number, { start: paragraph.start, end });
          // As in the reader, a text box comes after the paragraph that holds it.
          const holder = paragraphs.at(-1) ?? body;
          for (const found of [...paragraph.own, ...paragraph.boxed]) holder.boxed.push(found);
        } else if (run && name === "rPr" && open.at(-1) === "r") {
          run.properties = xml.slice(run.content.start, end);
          run.content.start = end;
        } else if (run && name === "r") {
          run.content.end = parser.startIndex;
          run.outer.end = end;
          runs.pop();
        } else if (run && name === "t" && pending) {
          // Equations and drawings have runs of their own, in which Word allows no marks.
          const isWords =
            !/^[ma]:/.test(run.name) && isInForce(run, paragraph) && !open.some((each) => UNSHOWN.has(each));
          const isTracked = open.includes("ins") || open.includes("moveTo");
          const { start, value } = pending;
          if (isWords && value)
            paragraph.own.push({ value, tag: { start, end }, run, paragraph: paragraph.number, isTracked });
          pending = undefined;
        }
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);

  let length = 0;
  const texts = body.boxed.map(({ value, ...found }) => {
    length += value.length;
    return { ...found, start: length - value.length, end: length };
  });
  return { text: body.boxed.map(({ value }) => value).join(""), texts, bodyParagraphs };
}
