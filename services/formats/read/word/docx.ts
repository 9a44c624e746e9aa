import { readGraphic } from "../containers/drawings.ts";
import { embeddedObject } from "../containers/embedded-object.ts";
import { leftovers } from "../containers/leftovers.ts";
import { mainPart, type OfficePackage, pathsById, relationships } from "../containers/office-package.ts";
import { child, descendants, type Element } from "../containers/xml.ts";
import { type Content, marginNotes } from "../content.ts";
import { damaged } from "../refusals.ts";
import { readBody, type Surroundings } from "./docx-body.ts";
import { paragraphStyler, runStyler } from "./docx-styles.ts";

/** Formatting, which makes up most of a document's elements. */
export const FORMATTING: ReadonlySet<string> = new Set(
  `sz szCs b bCs i iCs u color kern lang spacing ind jc shd highlight tabs snapToGrid adjustRightInd widowControl
  keepNext keepLines kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi textAlignment textFill
  pageBreakBefore pBdr tcBorders tcMar tcW vAlign tblPr tblPrEx tblGrid proofErr bookmarkStart bookmarkEnd
  rPrChange pPrChange latentStyles`.split(/\s+/),
);

export function readDocx(parts: OfficePackage): Content {
  const path = mainPart(parts) ?? "/word/document.xml";
  const body = child(parts.xml(path, FORMATTING), "body");
  if (!body) throw damaged();

  const related = relationships(parts, path);
  const pathOf = (type: string): string => related.find((each) => each.type === type)?.path ?? `/word/${type}.xml`;
  const styles = parts.xml(pathOf("styles"), FORMATTING);
  const looks = {
    styleOf: paragraphStyler(styles, parts.xml(pathOf("numbering"), FORMATTING)),
    runStyleOf: runStyler(styles),
  };

  /** Each part has ids of its own for what it refers to. */
  function surroundingsOf(holder: string): Surroundings {
    const paths = pathsById(parts, holder);
    const target = (id: string): string => paths.get(id) ?? "";
    return {
      ...looks,
      note({ name, attributes }) {
        const key = `${name} ${attributes.id}`;
        const read = notes.get(key);
        notes.delete(key);
        return read?.() ?? [];
      },
      embedded: (id) => parts.bytes(target(id)),
      insert(id) {
        const bytes = parts.bytes(target(id));
        return [{ kind: "insert", name: "插入的文档", load: () => bytes }];
      },
      object: (id) => [embeddedObject(() => parts.bytes(target(id)), target(id))],
      graphic: (id) => readGraphic(parts, target(id)),
    };
  }

  const notes = new Map<string, () => Content>();
  for (const holder of [pathOf("footnotes"), pathOf("endnotes")]) {
    const surroundings = surroundingsOf(holder);
    for (const note of parts.xml(holder, FORMATTING)?.children ?? [])
      notes.set(`${note.name}Reference ${note.attributes.id}`, () => readBody(note, surroundings));
  }

  const surroundings = surroundingsOf(path);
  const content = readBody(body, surroundings);
  // An object that was deleted as a tracked change is still in the package, and is no leftover.
  if (related.some(({ type }) => /^(package|oleObject)$/.test(type))) {
    for (const object of descendants(body, "del").flatMap((deleted) => descendants(deleted, "OLEObject")))
      surroundings.embedded(object.attributes.id ?? "");
  }
  const margins = related
    .filter(({ type }) => type === "header" || type === "footer")
    .flatMap((margin) => {
      const root = parts.xml(margin.path, FORMATTING);
      return root ? readBody(root, surroundingsOf(margin.path)) : [];
    });
  return [...content, ...marginNotes(margins), ...leftovers(parts)];
}

/** Word 2003 XML keeps everything in one tree, with notes and pictures where they are used. */
export function readWord2003(root: Element): Content {
  const body = child(root, "body");
  if (!body) throw damaged();
  const pictures = new Map(descendants(root, "binData").map(({ attributes, text }) => [attributes.name, text]));
  const surroundings: Surroundings = {
    styleOf: paragraphStyler(child(root, "styles"), child(root, "lists")),
    runStyleOf: runStyler(child(root, "styles")),
    note: (note) => readBody(note, surroundings),
    embedded(id) {
      const data = pictures.get(id);
      return data === undefined ? undefined : Buffer.from(data, "base64");
    },
    insert: () => [embeddedObject(() => undefined)],
    object: () => [embeddedObject(() => undefined)],
    graphic: () => [],
  };
  const margins = [...descendants(body, "hdr"), ...descendants(body, "ftr")];
  return [...readBody(body, surroundings), ...marginNotes(margins.flatMap((each) => readBody(each, surroundings)))];
}
