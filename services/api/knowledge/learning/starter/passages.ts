/** The starter course's lessons, cut at their headings, for the chats to answer from. */
import { offeringLink } from "#contract/knowledge/learning/values.ts";
import { lessonIdOf, STARTER_COURSE_ID } from "./seed.ts";
import { UNITS } from "./units.ts";

/** `title` is the lesson's, followed by the heading unless the passage opens the lesson. */
export type Passage = { title: string; text: string; link: string };

export const STARTER_PASSAGES: readonly Passage[] = UNITS.flatMap(({ key, title, body }) => {
  const link = `${offeringLink({ id: STARTER_COURSE_ID, kind: "course" })}&lesson=${lessonIdOf(key)}#lesson`;
  return `\n${body}`.split("\n# ").map((section) => {
    const [heading, ...lines] = section.split("\n");
    // The fictional case that ends a lesson is left out, with the words that follow it.
    const text = lines.join("\n").replace(/^> .*/ms, "").replace(/^- /gm, "• ").replace(/\n+/g, "\n").trim();
    return { title: heading ? `${title} · ${heading}` : title, text, link };
  });
});
