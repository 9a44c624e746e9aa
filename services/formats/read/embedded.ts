import type { Notice } from "#contract/notices/index.ts";
import { type Content, leavesOf, type OnProgress, type Picture, replaceParts } from "./content.ts";
import { pictureGaps, type Shortfalls } from "./gaps.ts";
import type { Scanner } from "./ocr/scanner.ts";
import { layOut } from "./pages/layout.ts";

/** Puts the text of each large picture in its place, and names those that may hold more than could be read. */
export async function recognisePictures(
  document: Content,
  scanner: Scanner,
  onProgress: OnProgress,
): Promise<Notice[]> {
  const pictures = leavesOf(document).filter((part) => part.kind === "picture");
  const texts = new Map<Picture, Content>();
  const shortfalls: Shortfalls = new Map();

  for (const [index, picture] of pictures.entries()) {
    const report = (): void => onProgress({ page: index + 1, pages: pictures.length });
    report();
    try {
      const scan = await scanner.scanPicture(picture.load(), report);
      if (scan.isIllustration) continue;
      texts.set(picture, layOut([scan.page]));
      if (scan.shortfall) shortfalls.set(index + 1, scan.shortfall);
    } catch {
      shortfalls.set(index + 1, "unread");
    }
  }
  replaceParts(document, texts);
  return pictureGaps(shortfalls);
}
