import { posix } from "node:path";
import { strToU8, zipSync } from "fflate";
import { mainPart, relationships, zippedPackage } from "../../read/containers/office-package.ts";
import { openZip, type Zip } from "../../read/containers/zip.ts";
import { decodeMarkup } from "../../read/text/encoding.ts";
import { type RunStyler, runStyler } from "../../read/word/docx-styles.ts";

/** A .docx whose XML parts can be replaced. Paths are absolute. */
export type Docx = {
  mainPath: string;
  /** Where the comments are, if there are any yet. */
  commentsPath: string | undefined;
  runStyleOf: RunStyler;
  read(path: string): string | undefined;
  write(path: string, xml: string): void;
  /** Comments, tracked changes and bookmarks all draw on one series of ids. */
  highestId(): number;
  save(): Uint8Array;
};

export async function openDocx(file: Buffer): Promise<Docx> {
  const parts = zippedPackage(await openZip(file));
  const mainPath = mainPart(parts) ?? "/word/document.xml";
  const related = relationships(parts, mainPath);
  const entries = unpack(await openZip(file));
  // Word takes no notice of case in a part's name.
  const keyOf = (path: string): string => posix.join("/", path.replaceAll("\\", "/")).toLowerCase();
  const names = new Map(Object.keys(entries).map((name) => [keyOf(name), name]));
  const nameOf = (path: string): string => names.get(keyOf(path)) ?? path.slice(1);

  function read(path: string): string | undefined {
    const bytes = entries[nameOf(path)];
    return bytes && decodeMarkup(bytes);
  }

  return {
    mainPath,
    commentsPath: related.find(({ type }) => type === "comments")?.path,
    runStyleOf: runStyler(parts.xml(related.find(({ type }) => type === "styles")?.path ?? "/word/styles.xml")),
    read,
    write(path, xml) {
      entries[nameOf(path)] = strToU8(xml.replace(/^(<\?xml[^>]*encoding=["'])[^"']*/, "$1UTF-8"));
    },
    highestId() {
      const stories = related.filter(({ type }) => /^(comments|footnotes|endnotes|header|footer)$/.test(type));
      let highest = 0;
      for (const path of [mainPath, ...stories.map((story) => story.path)])
        for (const [, id] of (read(path) ?? "").matchAll(/:id=["'](\d{1,9})["']/g))
          highest = Math.max(highest, Number(id));
      return highest;
    },
    save: () => zipSync(entries),
  };
}

function unpack(zip: Zip): Record<string, Uint8Array> {
  const files = zip.storedNames.filter((name) => !name.endsWith("/"));
  return Object.fromEntries(files.map((name) => [name, zip.read(name) ?? new Uint8Array()]));
}
