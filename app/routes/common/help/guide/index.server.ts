/** The user guide, with a file for each group. It comes with the page's data, so that no script carries it. */
import type { Chapter, Part } from "./chapter.ts";
import { common } from "./common.server.ts";
import { identity } from "./identity.server.ts";
import { knowledge } from "./knowledge.server.ts";
import { oversight } from "./oversight.server.ts";
import { reporting } from "./reporting.server.ts";
import { review } from "./review.server.ts";

export const GUIDE: Part[] = [common, identity, review, oversight, knowledge, reporting];

/** The router ignores case and trailing slashes, so this does too. */
export function chapterOn(pathname: string): Chapter | undefined {
  const wanted = pathname.replace(/\/+$/, "").toLowerCase();
  return GUIDE.flatMap(({ chapters }) => chapters).find(({ screens }) =>
    screens.some((screen) => screen.toLowerCase() === wanted),
  );
}

/** The part that has this chapter, or else the first. */
export function partWith(chapterId: string | null): Part {
  return GUIDE.find(({ chapters }) => chapters.some(({ id }) => id === chapterId)) ?? common;
}
