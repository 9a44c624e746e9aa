import { posix } from "node:path";
import { child, children, type Element, parseXml } from "./xml.ts";
import type { Zip } from "./zip.ts";

/** The parts of a .docx or .xlsx, whether they lie in a ZIP or side by side in one XML file. */
export type OfficePackage = {
  xml(path: string, ignored?: ReadonlySet<string>): Element | undefined;
  bytes(path: string): Uint8Array | undefined;
  /** The paths of the parts that nothing has asked for yet. */
  untouched(): string[];
};

/** `type` is the last word of the relationship's URI, which the strict and transitional schemas share. */
export type Relationship = { id: string; type: string; path: string };

export function zippedPackage(zip: Zip): OfficePackage {
  return tracked(zip.names, {
    xml(path, ignored) {
      const bytes = zip.read(path);
      return bytes && parseXml(bytes, ignored);
    },
    bytes: zip.read,
  });
}

export function flatPackage(root: Element): OfficePackage {
  const parts = new Map(children(root, "part").map((part) => [keyOf(part.attributes.name ?? ""), part]));
  return tracked([...parts.keys()], {
    xml: (path) => child(parts.get(keyOf(path)), "xmlData")?.children[0],
    bytes(path) {
      const data = child(parts.get(keyOf(path)), "binaryData");
      return data && Buffer.from(data.text, "base64");
    },
  });
}

function keyOf(path: string): string {
  return posix.join("/", path).toLowerCase();
}

function tracked(paths: string[], parts: Omit<OfficePackage, "untouched">): OfficePackage {
  const untouched = new Set(paths.map(keyOf));
  return {
    xml(path, ignored) {
      untouched.delete(keyOf(path));
      return parts.xml(path, ignored);
    },
    bytes(path) {
      untouched.delete(keyOf(path));
      return parts.bytes(path);
    },
    untouched: () => [...untouched],
  };
}

/** What the part at an absolute path refers to. The path "/" stands for the package itself. */
export function relationships(parts: OfficePackage, path: string): Relationship[] {
  const folder = posix.dirname(path);
  const list = parts.xml(posix.join(folder, "_rels", `${posix.basename(path)}.rels`));
  return children(list, "Relationship").map(({ attributes: { Id = "", Type = "", Target = "" } }) => ({
    id: Id,
    type: posix.basename(Type),
    path: posix.resolve(folder, Target.replaceAll("\\", "/")),
  }));
}

export function mainPart(parts: OfficePackage): string | undefined {
  return relationships(parts, "/").find(({ type }) => type === "officeDocument")?.path;
}

export function pathsById(parts: OfficePackage, path: string): Map<string | undefined, string> {
  return new Map(relationships(parts, path).map((each) => [each.id, each.path]));
}
