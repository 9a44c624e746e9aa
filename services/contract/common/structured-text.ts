/** A document's text as the readers give it, the engine reads it and the portal shows it. It is stored as JSON. */

/** A paragraph, a heading, or one paragraph of a table cell. Its text is never empty and holds no line break. */
export type Block = {
  text: string;
  heading?: true;
  /** Tables, rows and columns count from 0. The blocks of one table stand together, row by row. */
  cell?: { table: number; row: number; column: number };
  /** The page that the block starts on, from 1, in formats that have fixed pages. */
  page?: number;
  /** The text was recognised from a picture, so it may hold wrong characters. */
  ocr?: true;
  /** The name of the embedded file that the block came from. Annexes follow the body, and count their own pages. */
  annex?: string;
  /** The pictures next to this block that may hold print which was not read. */
  skimmed?: { page?: number }[];
};

/** A stretch of `plainText`, in UTF-16 units, from `start` up to but not including `end`. */
export type Span = { start: number; end: number };

/** The text that every `Span` points into. */
export function plainText(blocks: readonly Block[]): string {
  return blocks.map(({ text }) => text).join("\n");
}

const FIGURE = /[\d０-９]|[一二两三四五六七八九十百千壹贰叁肆伍陆柒捌玖拾佰仟][万亿元年个月日天分名人家项倍成级]/;

/** Whether a span holds a figure that was recognised from a picture. `start` is where `blocks` begin in the text. */
export function hasRecognisedFigures(blocks: readonly Block[], span: Span, start = 0): boolean {
  let offset = start;
  return blocks.some(({ text, ocr }) => {
    const [from, to] = [Math.max(0, span.start - offset), Math.max(0, span.end - offset)];
    offset += text.length + "\n".length;
    // An item's own number is no figure.
    return ocr && FIGURE.test(text.slice(from, to).replace(/^[（(]?\d+[）)、.．](?!\d)/, ""));
  });
}
