import { type Cell, type Content, paragraph } from "../content.ts";
import { box } from "../word/symbols.ts";
import { readHtml } from "./html.ts";
import { loadSource } from "./html-pictures.ts";

// A Markdown renderer would renumber lists and run lines together. Reviewers cite the numbers as typed, so the marks
// are taken off line by line instead.

const TABLE_RULE = /^ {0,3}\|? *:?-+:? *(\| *:?-+:? *)+\|? *$|^ {0,3}\| *:?-+:? *\| *$/m;
const PICTURE = /!\[[^[\]]{0,300}\]\(([^()]*)\)/g;
const RULE = /^(?:[-*_=] ?){3,}$|^(?:```|~~~)/;

/** Tenders flag parameters with a leading # or *, and names are masked as 张**, so those alone do not count. */
export function looksLikeMarkdown(text: string): boolean {
  const sample = text.slice(0, 100_000);
  return (
    /^\s*# \S/.test(sample) ||
    /^#{2,6} \S|^\*\*[^*\s][^*\n]{0,200}\*\*|\]\(https?:|^<table[ >]/m.test(sample) ||
    TABLE_RULE.test(sample)
  );
}

export function readMarkdown(text: string): Content {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const content: Content = [];
  const takeWhile = (start: number, belongs: (line: string, index: number) => boolean): string[] => {
    let end = start;
    while (end < lines.length && belongs(lines[end] ?? "", end)) end++;
    return lines.slice(start, end);
  };

  for (let at = 0; at < lines.length; ) {
    const [line = "", next = ""] = [lines[at], lines[at + 1]];
    if (line.includes("|") && next.length < 2000 && TABLE_RULE.test(next)) {
      const rows = [line, ...takeWhile(at + 2, (each) => each.includes("|"))];
      content.push({ kind: "table", rows: rows.map(readRow) });
      at += rows.length + 1;
    } else if (/^<(html|table|div|p|center|h[1-6])[ >]/i.test(line)) {
      const html = takeWhile(at, (each) => each.startsWith("<"));
      for (const part of readHtml(html.join("\n"))) content.push(part);
      at += html.length;
    } else {
      if (line && !RULE.test(line.slice(0, 200))) content.push(...readLine(line, /^={3,}$/.test(next)));
      at++;
    }
  }
  return content;
}

function readRow(line: string): Cell[] {
  const cells = line.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
  return cells.map((cell, column) => ({ column, content: [paragraph(withoutMarks(cell)), ...picturesIn(cell)] }));
}

function readLine(line: string, isUnderlined: boolean): Content {
  const text = line
    .replace(/^[> ]+/, "")
    .replace(/^[-+*] +/, "")
    .replace(/^\[([ xX])\] +/, (_, mark: string) => box(mark !== " "));
  const heading = /^#{1,6} +/.test(text);
  return [
    paragraph(withoutMarks(heading ? text.replace(/^#+ +| #+$/g, "") : text), heading || isUnderlined),
    ...picturesIn(line),
  ];
}

function picturesIn(text: string): Content {
  return Array.from(text.matchAll(PICTURE), ([, source = ""]) => ({
    kind: "picture",
    load: () => loadSource(source, () => undefined),
  }));
}

function withoutMarks(text: string): string {
  return text
    .replace(PICTURE, "")
    .replace(/<!--.{0,500}?-->|~~[^~]{1,500}~~|<(s|del|strike)>.{0,500}?<\/\1>/g, "")
    .replace(/\[([^[\]]{1,500})\]\((?:https?:|[./#])[^()]*\)/g, "$1")
    .replace(/\*{2,3}([^*]{1,2000})\*{2,3}/g, "$1")
    .replace(/(?<![\w*\\])\*([^*\s\d][^*]{0,200})\*(?![\w*])/g, "$1")
    .replace(/`([^`]{1,500})`/g, "$1")
    .replace(/<br ?\/?>/gi, "\n")
    .replace(/<\/?(?:b|i|u|em|strong|span|font|sup|sub)\b[^<>]*>/gi, "")
    .replace(/&(?:nbsp|emsp|ensp);/g, " ")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1");
}
