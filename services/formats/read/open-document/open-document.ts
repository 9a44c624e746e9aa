import { posix } from "node:path";
import { leftovers } from "../containers/leftovers.ts";
import type { OfficePackage } from "../containers/office-package.ts";
import { child, descendants, type Element, parseXml } from "../containers/xml.ts";
import { annex, type Content, marginNotes } from "../content.ts";
import { damaged, encrypted, saveAs } from "../refusals.ts";
import { readBody, type Surroundings, UNSHOWN } from "./body.ts";
import { readStyles } from "./styles.ts";

export type OpenDocument = { format: "odt" | "ods"; content: Content };

const MAX_OBJECT_DEPTH = 3;

/** Reads an .odt or .ods, zipped or as one XML file, with every tracked change accepted. */
export function readOpenDocument(source: OfficePackage | Buffer): OpenDocument {
  const parts = Buffer.isBuffer(source) ? undefined : source;
  const xml = (path: string): Element | undefined => parts && openPart(parts, path);

  /** A document that is set into another lies in a folder of its own. */
  function read(root: Element, folder: string, depth: number): Content {
    const sheet = xml(posix.join(folder, "styles.xml"));
    const holders = [sheet, root].flatMap((each) => each?.children.filter(({ name }) => name !== "body") ?? []);
    const surroundings = (styles: Element[]): Surroundings => ({
      styles: readStyles(styles),
      bytes: (address) => parts?.bytes(posix.join(folder, address)),
      object({ attributes: { href }, children }) {
        const path = posix.join(folder, href ?? "");
        const inner = href
          ? xml(posix.join(path, "content.xml"))
          : children.find(({ name }) => /^(math|document)$/.test(name));
        if (!inner || depth >= MAX_OBJECT_DEPTH) return [annex(href ?? "", () => undefined)];
        return inner.name === "math" ? inner : read(inner, path, depth + 1);
      },
    });
    const body = child(root, "body");
    if (!body) throw damaged();
    // Page headers have automatic styles of their own, under the same names as the body's.
    const forMargins = surroundings(sheet?.children ?? holders);
    const margins = descendants(sheet ?? root, "master-page").flatMap((page) => readBody(page, forMargins));
    return [...readBody(body, surroundings(holders)), ...marginNotes(margins)];
  }

  const root = Buffer.isBuffer(source) ? parseXml(source, UNSHOWN, true) : xml("/content.xml");
  const format = child(root, "body", "text") ? "odt" : child(root, "body", "spreadsheet") && "ods";
  if (!root || !format) throw saveAs(".odp/.odg/UOF", "PDF");
  return { format, content: [...read(root, "/", 0), ...(parts ? leftovers(parts) : [])] };
}

export function openPart(parts: OfficePackage, path: string): Element | undefined {
  if (descendants(parts.xml("/META-INF/manifest.xml"), "encryption-data").length > 0) throw encrypted();
  const bytes = parts.bytes(path);
  return bytes && parseXml(bytes, UNSHOWN, true);
}
