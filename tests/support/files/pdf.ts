import { deflateSync } from "node:zlib";

/** `x` and `y` are points from the top left corner of an A4 page to the start of the baseline. */
export type PdfText = {
  text: string;
  x: number;
  y: number;
  size?: number;
  degrees?: number;
  /** Operators that go before the text, such as a colour. */
  before?: string;
  /** Sets it in Wingdings, which the file does not embed. */
  wingdings?: boolean;
};
export type PdfPage = {
  texts?: PdfText[];
  lines?: [x1: number, y1: number, x2: number, y2: number][];
  /** It fills the page unless `box` gives its left, top, width and height. */
  picture?: { jpeg: Uint8Array; width: number; height: number; box?: [number, number, number, number] };
  /** Shows the text in a font that does not say which characters its glyphs are. */
  garbled?: boolean;
  /** Hides the text, as a scanner does with what it recognised. */
  invisible?: boolean;
  /** Text that is stored apart from the page's own, in a box whose top is at `y`. */
  annotations?: { kind: keyof typeof ANNOTATIONS; text: string; y: number; x?: number; width?: number }[];
  /** Operators that go after the text. */
  after?: string;
  /** Spoils the page's compressed content. */
  corrupt?: boolean;
};

const utf16 = (text: string) => Buffer.from(text, "utf16le").swap16().toString("hex");

const ANNOTATIONS = {
  field: "/Subtype /Widget /FT /Tx /T (field) /V",
  hiddenField: "/Subtype /Widget /FT /Tx /F 2 /T (hidden) /V",
  choice: `/Subtype /Widget /FT /Ch /Ff 131072 /T (choice) /Opt [[(a) <feff${utf16("接受")}>] [(b) <feff${utf16("不接受")}>]] /V`,
  ticked: "/Subtype /Widget /FT /Btn /T (ticked) /V /Yes /AS /Yes /AP << /N << /Yes 5 0 R >> >> /TU",
  unticked: "/Subtype /Widget /FT /Btn /T (unticked) /V /Off /AS /Off /AP << /N << /Yes 5 0 R >> >> /TU",
  strikeOut: "/Subtype /StrikeOut /C [1 0 0] /QuadPoints [QUAD] /Contents",
  whiteOut: "/Subtype /Square /IC [1 1 1] /C [1 1 1] /Contents",
  typedOn: "/Subtype /FreeText /Contents",
  note: "/Subtype /Text /Contents",
};

const [WIDTH, HEIGHT] = [595, 842];
export const PDF_TYPE = { size: 16, left: 80, top: 100, leading: 28, perLine: 27, perPage: 22 };

// Not embedded, so that reading it takes the character maps, as many older Chinese files do.
const font = (
  encoding: string,
  ordering: string,
) => `<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /${encoding}
  /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /DW 1000 /W [1 95 500]
  /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >>
  /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>`;

function draw({ texts = [], lines = [], picture, garbled, invisible, after = "" }: PdfPage) {
  const [left, top, width, height] = picture?.box ?? [0, 0, WIDTH, HEIGHT];
  return [
    picture ? `q ${width} 0 0 ${height} ${left} ${HEIGHT - top - height} cm /Picture Do Q` : "",
    ...lines.map(([x1, y1, x2, y2]) => `${x1} ${HEIGHT - y1} m ${x2} ${HEIGHT - y2} l S`),
    ...texts.map(({ text, x, y, size = PDF_TYPE.size, degrees = 0, before = "", wingdings }) => {
      const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180).toFixed(4));
      const codes = garbled ? [...text].map((_, at) => `e0${(16 + at).toString(16)}`).join("") : utf16(text);
      const [name, hex] = wingdings
        ? ["Dings", Buffer.from(text, "latin1").toString("hex")]
        : [garbled ? "Bare" : "Song", codes];
      return `q ${before} BT /${name} ${size} Tf ${invisible ? 3 : 0} Tr ${cos} ${sin} ${-Number(sin)} ${cos} ${x} ${HEIGHT - y} Tm <${hex}> Tj ET Q`;
    }),
    after,
  ].join("\n");
}

export function makePdfFromPages(
  pages: PdfPage[],
  { encrypted = false, attached = {} as Record<string, Uint8Array> } = {},
): Uint8Array {
  const objects = [
    "",
    "",
    font("UniGB-UCS2-H", "GB1"),
    font("Identity-H", "Identity"),
    "<< /Subtype /Form /BBox [0 0 1 1] /Length 0 >>\nstream\n\nendstream",
    `<< /Type /Font /Subtype /TrueType /BaseFont /Wingdings-Regular /FirstChar 32 /LastChar 255 /Widths [${"900 ".repeat(224)}]
      /FontDescriptor << /Type /FontDescriptor /FontName /Wingdings-Regular /Flags 4 >> >>`,
    "<< /Type /OCG /Name (off) >>",
  ];
  const add = (object: string) => `${objects.push(object)} 0 R`;
  const stream = (entries: string, bytes: Uint8Array) =>
    add(`<< ${entries} /Length ${bytes.length} >>\nstream\n${Buffer.from(bytes).toString("latin1")}\nendstream`);

  const kids = pages.map((page) => {
    const { picture } = page;
    const image =
      picture &&
      stream(
        `/Subtype /Image /Width ${picture.width} /Height ${picture.height} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode`,
        picture.jpeg,
      );
    const content = deflateSync(draw(page));
    const contents = stream("/Filter /FlateDecode", page.corrupt ? content.fill(0xff) : content);
    const annotations = (page.annotations ?? []).map(({ kind, text, y, x = 200, width = 320 }) => {
      const [right, top, bottom] = [x + width, HEIGHT - y, HEIGHT - y - 24];
      const entries = ANNOTATIONS[kind].replace("QUAD", [x, top, right, top, x, bottom, right, bottom].join(" "));
      return add(`<< /Type /Annot /Rect [${x} ${bottom} ${right} ${top}] ${entries} <feff${utf16(text)}> >>`);
    });
    return add(`<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${WIDTH} ${HEIGHT}] /Contents ${contents}
      /Annots [${annotations.join(" ")}]
      /Resources << /Font << /Song 3 0 R /Bare 4 0 R /Dings 6 0 R >> /ExtGState << /Clear << /ca 0.15 >> >> /Properties << /Off 7 0 R >> /XObject << ${image ? `/Picture ${image}` : ""} >> >> >>`);
  });
  const files = Object.entries(attached).map(
    ([name, bytes]) =>
      `(${name}) << /Type /Filespec /F (${name}) /EF << /F ${stream("/Type /EmbeddedFile", bytes)} >> >>`,
  );
  objects[0] = `<< /Type /Catalog /Pages 2 0 R /OCProperties << /OCGs [7 0 R] /D << /OFF [7 0 R] >> >>
    /Names << /EmbeddedFiles << /Names [${files.join(" ")}] >> >> >>`;
  objects[1] = `<< /Type /Pages /Kids [${kids.join(" ")}] /Count ${kids.length} >>`;
  const hash = `<${"5a".repeat(32)}>`;
  const lock = encrypted
    ? `/Encrypt ${add(`<< /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >>`)} /ID [<01> <01>]`
    : "";

  let file = "%PDF-1.4\n";
  const entries = objects.map((object, index) => {
    const offset = file.length;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const size = objects.length + 1;
  file += `xref\n0 ${size}\n0000000000 65535 f \n${entries.join("")}trailer\n<< /Size ${size} /Root 1 0 R ${lock} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file, "latin1");
}

/** Sets paragraphs as an official document does: indented by two characters, wrapped, and run on over the pages. */
export function typeset(paragraphs: string[], { size, left, top, leading, perLine, perPage } = PDF_TYPE): PdfText[][] {
  const lines = paragraphs.flatMap((paragraph) => {
    const wrapped = [{ text: "", x: left + 2 * size }];
    let used = 2;
    for (const character of paragraph) {
      const width = character < "\u0080" ? 0.5 : 1;
      if (used + width > perLine) {
        wrapped.push({ text: "", x: left });
        used = 0;
      }
      wrapped[wrapped.length - 1].text += character;
      used += width;
    }
    return wrapped;
  });
  return Array.from({ length: Math.ceil(lines.length / perPage) }, (_, page) =>
    lines
      .slice(page * perPage, (page + 1) * perPage)
      .map((line, index) => ({ ...line, size, y: top + index * leading })),
  );
}

/** A PDF with a text layer and numbered pages. */
export function makePdf(paragraphs: string[]): Uint8Array {
  return makePdfFromPages(
    typeset(paragraphs).map((texts, page) => ({
      texts: [...texts, { text: `— ${page + 1} —`, x: 460, y: 770, size: 14 }],
    })),
  );
}

/** Operators that fill a box, given from the page's top left corner. */
export const pdfFill = (grey: number, x: number, y: number, width: number, height: number) =>
  `q ${grey} g ${x} ${HEIGHT - y - height} ${width} ${height} re f Q`;
