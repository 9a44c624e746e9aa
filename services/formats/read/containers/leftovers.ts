import { annex, type Content, unreadObject } from "../content.ts";
import { embeddedObject } from "./embedded-object.ts";
import type { OfficePackage } from "./office-package.ts";
import { allText } from "./xml.ts";

/** Parts that show no text of their own: bookkeeping, looks, comments, macros, and pictures, which are met in place. */
const SILENT = new RegExp(
  `/(${`_rels/ docprops/ customxml/ customui _xmlsignatures/ meta-inf/ thumbnails/ configurations2/ objectreplacements/
  theme/ fonts/ media/ pictures/ glossary/ printersettings/ webextensions/ diagrams/(layout|colors|quickstyle|drawing)
  tables/ pivot query slicer externallinks/ revisions/ richdata/ persons/ threadedcomments/ comments people styles
  settings websettings fonttable numbering header footer vba meta\\.xml __macosx/`
    .split(/\s+/)
    .join("|")})|/$`,
);
const DOCUMENT =
  /\/embeddings\/|\/object \d+$|\.(docx?|docm|wps|rtf|xlsx?|xlsm|et|pptx?|pdf|ofd|od[ts]|txt|html?|mht|zip|rar)$/;

/** The safeguard behind the readers of packages: a part that they did not ask for is read as an annex, or is a gap. */
export function leftovers(parts: OfficePackage): Content {
  return parts
    .untouched()
    .filter((path) => /\/embeddings\/[^/]+$/.test(path) || !SILENT.test(path))
    .flatMap((path): Content => {
      if (path.includes("/activex/")) return [unreadObject()];
      if (DOCUMENT.test(path)) return [embeddedObject(() => parts.bytes(path), path)];
      return path.endsWith(".xml") && holdsChinese(parts, path) ? [annex(path, () => undefined)] : [];
    });
}

function holdsChinese(parts: OfficePackage, path: string): boolean {
  try {
    return /(\p{Script=Han}\P{Script=Han}*){4}/u.test(allText(parts.xml(path)));
  } catch {
    return true;
  }
}
