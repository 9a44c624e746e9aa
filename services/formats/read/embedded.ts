import type { Notice } from "#contract/notices.ts";
import { type Content, leavesOf, type OnProgress, type Picture, replaceParts } from "./content.ts";
import { pictureGaps, type Shortfalls } from "./gaps.ts";
import type { Scanner } from "./ocr/scanner.ts";
import { layOut } from "./pages/layout.ts";

/** In Chinese characters. A name is shorter than either. */
const [SHORTEST_CLAUSE, SHORTEST_LABEL] = [6, 4];

/** Puts the text of each picture in its place, and names those that may hold more than could be read. */
export async function recognisePictures(
  document: Content,
  scanner: Scanner,
  onProgress: OnProgress,
): Promise<Notice[]> {
  const pictures = leavesOf(document).filter((part) => part.kind === "picture");
  const texts = new Map<Picture, Content>();
  const shortfalls: Shortfalls = new Map();

  // Small pictures come last, so that they do not use up the limit.
  const inTurn = [...pictures.entries()].sort(([, a], [, b]) => Number(a.small ?? false) - Number(b.small ?? false));
  for (const [turn, [index, picture]] of inTurn.entries()) {
    const report = (): void => onProgress({ page: turn + 1, pages: pictures.length });
    report();
    try {
      const scan = await scanner.scanPicture(picture.load(), report);
      const words = scan.page.runs.flatMap(({ text }) => text.match(/\p{Script=Han}/gu) ?? []);
      const isLogo = picture.small && scan.shortfall !== "pastLimit" && words.length < SHORTEST_CLAUSE;
      if (isLogo) {
        if (scan.skipped === "line" || words.length >= SHORTEST_LABEL) texts.set(picture, [{ kind: "skimmed" }]);
        continue;
      }
      const content = layOut([scan.page]);
      texts.set(picture, scan.skipped && !scan.shortfall ? [{ kind: "skimmed" }, ...content] : content);
      if (scan.shortfall) shortfalls.set(index + 1, scan.shortfall);
    } catch {
      shortfalls.set(index + 1, "unread");
    }
  }
  replaceParts(document, texts);
  return pictureGaps(new Map([...shortfalls].sort(([a], [b]) => a - b)));
}
