import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { createCanvas, GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";
import PDFDocument from "pdfkit";

/** Files whose text has real shapes, for the tests in which it is recognised. */

const fontFile = (weight: string) =>
  createRequire(import.meta.url).resolve(`@expo-google-fonts/noto-serif-sc/${weight}/NotoSerifSC_${weight}.ttf`);
GlobalFonts.registerFromPath(fontFile("400Regular"), "Song");

/** A picture of so many points, at `dpi`, on which `draw` works in points with 16-point black type. */
export function makePicture(width: number, height: number, draw: (context: SKRSContext2D) => void, dpi = 150) {
  const canvas = createCanvas(Math.round((width * dpi) / 72), Math.round((height * dpi) / 72));
  const context = canvas.getContext("2d");
  context.scale(dpi / 72, dpi / 72);
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.fillStyle = "black";
  context.font = "16px Song";
  draw(context);
  return { jpeg: canvas.toBuffer("image/jpeg", 85), width: canvas.width, height: canvas.height };
}

/** The outlines of 16-point text whose baseline starts at `x` and `y`, as an SVG path with spaces between its parts. */
export function outlinesOf(text: string, x: number, y: number): string {
  const { font } = new PDFDocument().font(fontFile("400Regular"))._font;
  return [...text]
    .flatMap(
      (character, at) =>
        font.glyphForCodePoint(character.codePointAt(0)).path.transform(0.016, 0, 0, -0.016, x + 16 * at, y).commands,
    )
    .map(({ command, args }) =>
      [
        { moveTo: "M", lineTo: "L", quadraticCurveTo: "Q", closePath: "Z" }[command],
        ...args.map((value) => value.toFixed(2)),
      ].join(" "),
    )
    .join(" ");
}

/**
 * A page with embedded fonts. `write` sets 16-point text by its baseline, and with `isOdd` in a second font, whose map
 * to Unicode is spoilt: `map` gives what it says for each character, and without `map` there is none.
 */
export async function makePrintedPdf(
  draw: (write: (text: string, x: number, y: number, isOdd?: boolean) => void, pdf: PDFKit.PDFDocument) => void,
  map?: (character: string) => string,
) {
  const pdf = new PDFDocument({ size: "A4", compress: false });
  pdf.registerFont("sound", fontFile("400Regular")).registerFont("odd", fontFile("500Medium")).fontSize(16);
  draw(
    (text, x, y, isOdd) =>
      pdf.font(isOdd ? "odd" : "sound").text(text, x, y, { baseline: "alphabetic", lineBreak: false }),
    pdf,
  );
  const odd = pdf.font("odd")._font;
  if (map)
    odd.unicode = odd.unicode.map((codes) =>
      [...map(String.fromCodePoint(...codes))].map((each) => each.codePointAt(0)),
    );
  else odd.toUnicodeCmap = () => null;
  pdf.end();
  return buffer(pdf);
}
