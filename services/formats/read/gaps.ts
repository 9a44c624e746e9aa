import { MAX_OCR_PAGES } from "#contract/common/files/limits.ts";
import { type Notice, notice } from "#contract/notices.ts";

export type Shortfall = "unread" | "unsure" | "pastLimit";

/** What fell short, by the number of the page or picture. */
export type Shortfalls = Map<number, Shortfall>;

export function pageGaps(shortfalls: Shortfalls): Notice[] {
  return [
    ...listed(shortfalls, "unread").map((pages) => notice("gap.pagesUnread", { pages })),
    ...listed(shortfalls, "unsure").map((pages) => notice("gap.pagesUnsure", { pages })),
    ...listed(shortfalls, "pastLimit").map((pages) => notice("gap.pagesPastLimit", { pages, limit: MAX_OCR_PAGES })),
  ];
}

export function pictureGaps(shortfalls: Shortfalls): Notice[] {
  return [
    ...listed(shortfalls, "unread").map((pictures) => notice("gap.picturesUnread", { pictures })),
    ...listed(shortfalls, "unsure").map((pictures) => notice("gap.picturesUnsure", { pictures })),
    ...listed(shortfalls, "pastLimit").map((pictures) =>
      notice("gap.picturesPastLimit", { pictures, limit: MAX_OCR_PAGES }),
    ),
  ];
}

/** The numbers that fell short in one way, as "2, 5–7", or nothing if none did. */
function listed(shortfalls: Shortfalls, kind: Shortfall): string[] {
  const ranges: [first: number, last: number][] = [];
  for (const [number, shortfall] of shortfalls) {
    if (shortfall !== kind) continue;
    const open = ranges.at(-1);
    if (open?.[1] === number - 1) open[1] = number;
    else ranges.push([number, number]);
  }
  return ranges.length > 0
    ? [ranges.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(", ")]
    : [];
}
