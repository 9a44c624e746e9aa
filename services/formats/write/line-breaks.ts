export type Line = { text: string; width: number; endsParagraph: boolean };

const OPENING = "“‘（〔《〈【(\\[";
const CLOSING = "，。、；：？！”’）〕》〉】…％,.;:?!)\\]%";

/** A sign, or a Latin word or number, with the marks that may not be parted from it. Long runs may break anywhere. */
const UNBROKEN = new RegExp(`[${OPENING}]{0,2}(?:[A-Za-z0-9][A-Za-z0-9.]{0,11}|.)[${CLOSING}]{0,3}`, "gsu");

/** Breaks text as Chinese typesetting does. The first line is narrower by `indent`. */
export function* breakLines(
  text: string,
  measure: (piece: string) => number,
  fullWidth: number,
  indent = 0,
): Generator<Line> {
  let room = fullWidth - indent;
  for (const paragraph of text.split(/\r?\n/)) {
    let line = { text: "", width: 0 };
    for (const [piece] of paragraph.replace(/\p{Cc}/gu, " ").matchAll(UNBROKEN)) {
      const width = measure(piece);
      if (line.text && line.width + width > room) {
        yield { ...line, endsParagraph: false };
        line = { text: "", width: 0 };
        room = fullWidth;
      }
      line = { text: line.text + piece, width: line.width + width };
    }
    yield { ...line, endsParagraph: true };
    room = fullWidth;
  }
}
