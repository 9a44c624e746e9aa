import { escapeXml, makeZip } from "./docx.ts";
import { type PdfText, typeset } from "./pdf.ts";

const mm = (points: number) => ((points * 25.4) / 72).toFixed(2);

export function ofdText({ text, x, y, size = 16 }: PdfText, attributes = "", inner = "") {
  const steps = [...text].map((character) => mm(character < "\u0080" ? size / 2 : size));
  const deltas = new Set(steps).size === 1 ? `g ${steps.length} ${steps[0]}` : steps.join(" ");
  return `<ofd:TextObject Size="${mm(size)}" Boundary="${mm(x)} ${mm(y - size)} 200 10" ${attributes}>${inner}
    <ofd:TextCode X="0" Y="${mm(size)}" DeltaX="${deltas}">${escapeXml(text)}</ofd:TextCode></ofd:TextObject>`;
}

export const OFD_PAGE_PICTURE = '<ofd:ImageObject ResourceID="9" Boundary="0 0 210 297" CTM="210 0 0 297 0 0"/>';

/** An OFD from the XML of each page's objects. `picture` is what OFD_PAGE_PICTURE shows. */
export function makeOfdFromPages(pages: string[], picture?: Uint8Array, attached?: Uint8Array): Uint8Array {
  const root = (name: string, xml: string, attributes = "") =>
    `<?xml version="1.0" encoding="UTF-8"?><ofd:${name} xmlns:ofd="http://www.ofdspec.org/2016" ${attributes}>${xml}</ofd:${name}>`;
  return makeZip({
    "OFD.xml": root("OFD", "<ofd:DocBody><ofd:DocRoot>Doc_0/Document.xml</ofd:DocRoot></ofd:DocBody>"),
    "Doc_0/Document.xml": root(
      "Document",
      `<ofd:CommonData><ofd:DocumentRes>Res.xml</ofd:DocumentRes></ofd:CommonData>
      <ofd:Pages>${pages.map((_, index) => `<ofd:Page BaseLoc="Pages/${index}.xml"/>`).join("")}</ofd:Pages>
      ${attached ? "<ofd:Attachments>Files/List.xml</ofd:Attachments>" : ""}`,
    ),
    "Doc_0/Res.xml": root(
      "Res",
      '<ofd:MultiMedias><ofd:MultiMedia ID="9"><ofd:MediaFile>scan</ofd:MediaFile></ofd:MultiMedia></ofd:MultiMedias>',
      'BaseLoc="Res"',
    ),
    ...(attached && {
      "Doc_0/Files/List.xml": root(
        "Attachments",
        '<ofd:Attachment Name="申报条件"><ofd:FileLoc>a</ofd:FileLoc></ofd:Attachment>',
      ),
      "Doc_0/Files/a": attached,
    }),
    ...(picture && { "Doc_0/Res/scan": picture }),
    ...Object.fromEntries(
      pages.map((objects, index) => [
        `Doc_0/Pages/${index}.xml`,
        root("Page", `<ofd:Content><ofd:Layer>${objects}</ofd:Layer></ofd:Content>`),
      ]),
    ),
  });
}

export function makeOfd(paragraphs: string[]): Uint8Array {
  return makeOfdFromPages(typeset(paragraphs).map((texts) => texts.map((text) => ofdText(text)).join("")));
}

/** A filled path, in points from the page's top left corner. */
export const ofdShape = (data: string, grey = 0) =>
  `<ofd:PathObject Boundary="0 0 210 297" CTM="${25.4 / 72} 0 0 ${25.4 / 72} 0 0" Fill="true" Stroke="false">
    <ofd:FillColor Value="${Array(3)
      .fill(255 * grey)
      .join(" ")}"/><ofd:AbbreviatedData>${data}</ofd:AbbreviatedData></ofd:PathObject>`;

export const ofdFill = (grey: number, x: number, y: number, width: number, height: number) =>
  ofdShape(`M ${x} ${y} L ${x + width} ${y} L ${x + width} ${y + height} L ${x} ${y + height} C`, grey);
