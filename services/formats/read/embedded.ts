import type { Notice } from "#contract/notices/index.ts";
import type { Content, Insert, OnProgress, Picture } from "./content.ts";
import { pictureGaps, type Shortfalls } from "./gaps.ts";
import type { Scanner } from "./ocr/scanner.ts";
import { layOut } from "./pages/layout.ts";

/** Puts each inserted file's content in its place. One that cannot be read is left as a picture without data. */
export function expandInserts(document: Content, read: (bytes: Uint8Array) => Content | undefined): void {
  const inserts = partsOf(document).filter((part) => part.kind === "insert");
  replace(
    document,
    new Map(inserts.map((part) => [part, read(part.bytes) ?? [{ kind: "picture", load: () => undefined }]])),
  );
}

/** Puts the text of each large picture in its place, and names those that may hold more than could be read. */
export async function recognisePictures(
  document: Content,
  scanner: Scanner,
  onProgress: OnProgress,
): Promise<Notice[]> {
  const pictures = partsOf(document).filter((part) => part.kind === "picture");
  const texts = new Map<Picture, Content>();
  const shortfalls: Shortfalls = new Map();

  for (const [index, picture] of pictures.entries()) {
    const report = (): void => onProgress({ page: index + 1, pages: pictures.length });
    report();
    try {
      const { asPage, decodePicture } = await import("./ocr/decode.ts");
      const scan = await scanner.scan(async () => asPage(await decodePicture(picture.load())), report);
      if (scan.isIllustration) continue;
      texts.set(picture, layOut([scan.page]));
      if (scan.shortfall) shortfalls.set(index + 1, scan.shortfall);
    } catch {
      shortfalls.set(index + 1, "unread");
    }
  }
  replace(document, texts);
  return pictureGaps(shortfalls);
}

function partsOf(content: Content): (Picture | Insert)[] {
  return content.flatMap((part) => {
    if (part.kind === "table") return part.rows.flat().flatMap((cell) => partsOf(cell.content));
    return part.kind === "paragraph" ? [] : [part];
  });
}

function replace(content: Content, replacements: Map<Content[number], Content>): void {
  if (replacements.size === 0) return;
  for (const part of content.splice(0)) {
    if (part.kind === "table") for (const cell of part.rows.flat()) replace(cell.content, replacements);
    for (const each of replacements.get(part) ?? [part]) content.push(each);
  }
}
