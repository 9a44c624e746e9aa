/**
 * Adds comments and tracked changes to someone's .docx. Its XML is cut and joined as text, never parsed and written
 * anew, so that all but the marked words stay exactly as they were.
 */

import type { Span } from "#contract/common/structured-text.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { addComments } from "./comments.ts";
import { type Marks, markUp } from "./markup.ts";
import { openDocx } from "./package.ts";
import { placer } from "./places.ts";
import { readRuns } from "./runs.ts";

export type Note = {
  /** Its words in `text`. Without any, the comment stands at the top. */
  span: Span | null;
  /** Its paragraphs. */
  comment: string[];
  /** What should stand in place of the words, which is "" to delete them. */
  rewrite: string | null;
};

/** `text` is what the reader made of the same file. From `annexStart` on, it comes from files embedded in that. */
export type Annotation = { text: string; annexStart?: number; notes: readonly Note[]; author: string; date: string };

export async function annotateDocx(
  file: Buffer,
  { text, annexStart = text.length, notes, author, date }: Annotation,
): Promise<Uint8Array> {
  const docx = await openDocx(file);
  const xml = docx.read(docx.mainPath) ?? "";
  const runs = readRuns(xml, docx.runStyleOf);
  const place = placer(text.slice(0, annexStart), runs);
  let nextId = docx.highestId() + 1;
  const stamp = { author, date, newId: (): number => nextId++ };
  const [top] = runs.texts;
  if (!top) throw new Refusal(notice("paper.notAnnotated"));
  const marks: Marks = { comments: [], changes: [] };

  const comments = notes.map(({ span, comment, rewrite }) => {
    const id = stamp.newId();
    const isInAnnex = span && span.start >= annexStart;
    const placed = span && !isInAnnex ? place(span, rewrite) : undefined;
    marks.comments.push({ id, ...(placed ?? top) });
    const change = placed?.change;
    // Changes may touch, as when one sentence after another is deleted.
    const collides =
      change &&
      marks.changes.some(({ start, end }) => start === change.start || (start < change.end && change.start < end));
    if (change && !collides) marks.changes.push(change);
    const why = isInAnnex ? "该条款在内嵌附件中" : "未能在正文中标出位置";
    const lost = span && !placed ? [`${why}，原文为：“${text.slice(span.start, span.end)}”`] : [];
    return { id, paragraphs: [...comment, ...lost] };
  });

  if (comments.length === 0) return file;
  docx.write(docx.mainPath, markUp(xml, runs, marks, stamp));
  addComments(docx, comments, stamp);
  return docx.save();
}
