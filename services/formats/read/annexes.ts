import { type Notice, notice } from "#contract/notices.ts";
import type { CompoundFile } from "./containers/compound-file.ts";
import { type Content, type EmbeddedFile, leavesOf, replaceParts } from "./content.ts";

/** Reads an embedded file whole, or throws. */
export type ReadEmbedded = (file: Uint8Array | CompoundFile) => Promise<{ content: Content; gaps: Notice[] }>;

const LONGEST_NAME = 80;

/**
 * Puts each insert's content in its place, and each annex's at the end, where it breaks up no table or article of the
 * body. A file that is not read whole is named in a gap.
 */
export async function readEmbeddedFiles(document: Content, read: ReadEmbedded): Promise<Notice[]> {
  const files = leavesOf(document).filter((part) => "name" in part);
  const inPlace = new Map<EmbeddedFile, Content>();
  const annexes: Content[] = [];
  const gaps: Notice[] = [];
  const nameOf = namer();

  for (const file of files) {
    const name = nameOf(file);
    inPlace.set(file, []);
    try {
      const bytes = file.load();
      const inner = bytes && (await read(bytes));
      if (!inner) gaps.push(notice("gap.annexUnread", { name }));
      else if (inner.gaps.length > 0) gaps.push(notice("gap.annexPartlyRead", { name }));
      if (file.kind === "insert") inPlace.set(file, inner?.content ?? []);
      else annexes.push(named(inner?.content ?? [], name));
    } catch {
      gaps.push(notice("gap.annexUnread", { name }));
    }
  }
  replaceParts(document, inPlace);
  for (const part of annexes.flat()) document.push(part);
  return gaps;
}

/** Gives each file a name of its own, without the folder that it once lay in. */
function namer(): (file: EmbeddedFile) => string {
  const counts = new Map<string, number>();
  return (file) => {
    const last =
      file.name
        .replace(/[\p{Cc}\p{Cs}\p{Cf}]/gu, "")
        .split(/[\\/]/)
        .findLast(Boolean) ?? "";
    const name = [...last.trim()].slice(0, LONGEST_NAME).join("") || "附件";
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  };
}

function named(content: Content, name: string): Content {
  for (const part of leavesOf(content)) {
    if (part.kind === "paragraph") part.annex = part.annex ? `${name} / ${part.annex}` : name;
  }
  return content;
}
