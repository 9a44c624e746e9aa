import { mainPart, type OfficePackage, relationships } from "../containers/office-package.ts";
import { child, descendants, type Element } from "../containers/xml.ts";
import type { Content } from "../content.ts";
import { damaged } from "../refusals.ts";
import { readBody } from "./docx-body.ts";
import { paragraphStyler } from "./docx-styles.ts";

/** Formatting, which makes up most of a document's elements. */
export const FORMATTING: ReadonlySet<string> = new Set(
  `rFonts sz szCs b bCs i iCs u color kern lang spacing ind jc shd highlight tabs snapToGrid adjustRightInd widowControl
  keepNext keepLines kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi textAlignment textFill
  pageBreakBefore pBdr tcBorders tcMar tcW vAlign tblPr tblPrEx tblGrid proofErr bookmarkStart bookmarkEnd
  rPrChange pPrChange latentStyles`.split(/\s+/),
);

export function readDocx(parts: OfficePackage): Content {
  const path = mainPart(parts) ?? "/word/document.xml";
  const body = child(parts.xml(path, FORMATTING), "body");
  if (!body) throw damaged();

  const related = relationships(parts, path);
  const paths = new Map(related.map(({ id, path }) => [id, path]));
  const part = (type: string): Element | undefined =>
    parts.xml(related.find((each) => each.type === type)?.path ?? `/word/${type}.xml`, FORMATTING);
  const notes = new Map(
    [part("footnotes"), part("endnotes")]
      .flatMap((list) => list?.children ?? [])
      .map((note) => [`${note.name}Reference ${note.attributes.id}`, note]),
  );

  return readBody(body, {
    styleOf: paragraphStyler(part("styles"), part("numbering")),
    note: ({ name, attributes }) => notes.get(`${name} ${attributes.id}`),
    embedded: (id) => parts.bytes(paths.get(id) ?? ""),
    diagram: (id) => parts.xml(paths.get(id) ?? ""),
  });
}

/** Word 2003 XML keeps everything in one tree, with notes and pictures where they are used. */
export function readWord2003(root: Element): Content {
  const body = child(root, "body");
  if (!body) throw damaged();
  const pictures = new Map(descendants(root, "binData").map(({ attributes, text }) => [attributes.name, text]));
  return readBody(body, {
    styleOf: paragraphStyler(child(root, "styles"), child(root, "lists")),
    note: (note) => note,
    embedded(id) {
      const data = pictures.get(id);
      return data === undefined ? undefined : Buffer.from(data, "base64");
    },
    diagram: () => undefined,
  });
}
