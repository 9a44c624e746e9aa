import { strToU8, unzipSync, zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
export const WORD_NAMESPACES = [
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
  `xmlns:r="${OFFICE}"`,
  'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"',
  'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"',
  'xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture"',
  'xmlns:o="urn:schemas-microsoft-com:office:office"',
  'xmlns:v="urn:schemas-microsoft-com:vml"',
].join(" ");

export const escapeXml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** The same entries always give the same bytes. */
export function makeZip(entries: Record<string, string | Uint8Array>): Uint8Array {
  const files = Object.entries(entries).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(files), { mtime: "2024-01-01" });
}

export function relationshipsXml(targets: [id: string, type: string, target: string][]) {
  const list = targets.map(
    ([id, type, target]) => `<Relationship Id="${id}" Type="${OFFICE}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${list.join("")}</Relationships>`;
}

export const run = (text: string) => `<w:r><w:t xml:space="preserve">${escapeXml(text)}</w:t></w:r>`;
export const para = (text: string, properties = "") => `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`;

export const styled = (text: string, properties: string) =>
  run(text).replace("<w:t", `<w:rPr>${properties}</w:rPr><w:t`);
export const inFont = (text: string, font: string) => styled(text, `<w:rFonts w:ascii="${font}" w:hAnsi="${font}"/>`);

/** A field that stores no result. */
export const field = (code: string, form = "") =>
  `<w:r><w:fldChar w:fldCharType="begin">${form && `<w:ffData><w:name w:val="f"/>${form}</w:ffData>`}</w:fldChar></w:r>
  <w:r><w:instrText xml:space="preserve">${code}</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;

export const dropDown = (entries: string[], chosen: number) =>
  field(
    " FORMDROPDOWN ",
    `<w:ddList><w:result w:val="${chosen}"/>${entries.map((entry) => `<w:listEntry w:val="${entry}"/>`).join("")}</w:ddList>`,
  );

/** Shows one of the `media` as an icon. */
export const object = (id: string) =>
  `<w:r><w:object><v:shape id="s" style="width:76pt;height:48pt"><v:imagedata r:id="icon"/></v:shape>
  <o:OLEObject Type="Embed" ProgID="Word.Document.12" ShapeID="s" DrawAspect="Icon" ObjectID="_1" r:id="${id}"/></w:object></w:r>`;

/** The same package with more parts, or with others in place of its own. */
export const withParts = (file: Uint8Array, parts: Record<string, string | Uint8Array>) =>
  makeZip({ ...unzipSync(file), ...parts });

type Parts = { footer?: string; styles?: string; numbering?: string; footnotes?: string; comments?: string };

/** A .docx from the XML inside its body and its other parts. Each of `media` is related under its own name as id. */
export function makeDocxFromXml(body: string, parts: Parts = {}, media: Record<string, Uint8Array> = {}) {
  const type = (name: string) => `application/vnd.openxmlformats-officedocument.wordprocessingml.${name}+xml`;
  const names = Object.keys(parts);
  return makeZip({
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Override PartName="/word/document.xml" ContentType="${type("document.main")}"/>
      ${names.map((name) => `<Override PartName="/word/${name}.xml" ContentType="${type(name)}"/>`).join("")}</Types>`,
    "_rels/.rels": relationshipsXml([["main", "officeDocument", "word/document.xml"]]),
    "word/document.xml": `<w:document ${WORD_NAMESPACES}><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": relationshipsXml([
      ...names.map((name): [string, string, string] => [name, name, `${name}.xml`]),
      ...Object.keys(media).map((name): [string, string, string] => [name, "image", `media/${name}`]),
    ]),
    ...Object.fromEntries(
      Object.entries(parts).map(([name, xml]) => [
        `word/${name}.xml`,
        `<w:${name === "footer" ? "ftr" : name} ${WORD_NAMESPACES}>${xml}</w:${name === "footer" ? "ftr" : name}>`,
      ]),
    ),
    ...Object.fromEntries(Object.entries(media).map(([name, bytes]) => [`word/media/${name}`, bytes])),
  });
}

export function makeDocx(paragraphs: string[]): Uint8Array {
  return makeDocxFromXml(paragraphs.map((text) => para(text)).join(""));
}

export const numbered = (text: string, list: number, level = 0) =>
  para(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`);

export const listLevel = (level: number, format: string, pattern: string, more = "") =>
  `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/>${more}<w:lvlText w:val="${pattern}"/></w:lvl>`;

export const cell = (xml: string, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${xml}</w:tc>`;

export const table = (columns: number, rows: string[][]) =>
  `<w:tbl><w:tblGrid>${'<w:gridCol w:w="1500"/>'.repeat(columns)}</w:tblGrid>${rows.map((cells) => `<w:tr>${cells.join("")}</w:tr>`).join("")}</w:tbl>`;

/** Shows one of the `media` at a size in points. */
export const picture = (id: string, width: number, height: number) =>
  `<w:p><w:r><w:drawing><pic:pic><pic:blipFill><a:blip r:embed="${id}"/></pic:blipFill>
  <pic:spPr><a:xfrm><a:ext cx="${width * 12700}" cy="${height * 12700}"/></a:xfrm></pic:spPr></pic:pic></w:drawing></w:r></w:p>`;
