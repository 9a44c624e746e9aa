/** Cuts runs where a comment or a change begins or ends, and writes its marks between the pieces. */
import type { Span } from "#contract/common/structured-text.ts";
import type { Change } from "./places.ts";
import type { Runs, Text } from "./runs.ts";
import { declaringW, escapeXml, type Stamp, stamped } from "./xml-text.ts";

/** The spans are in `Runs.text`. */
export type Marks = { comments: (Span & { id: number })[]; changes: Change[] };

export function markUp(xml: string, runs: Runs, marks: Marks, stamp: Stamp): string {
  const pieces: string[] = [];
  let done = 0;
  for (const text of runs.texts.toSorted((a, b) => a.tag.start - b.tag.start)) {
    const touches = ({ start, end }: Span): boolean => start <= text.end && text.start <= end;
    const near = { comments: marks.comments.filter(touches), changes: marks.changes.filter(touches) };
    const marked = markText(text, runs.text, near, stamp);
    if (!marked) continue;

    // Whatever else the run holds, such as a tab or a picture, stays in a run before or after.
    const { tag, run } = text;
    const isFirst = !xml.slice(run.content.start, tag.start).trim();
    const isLast = !xml.slice(tag.end, run.content.end).trim();
    pieces.push(isFirst ? xml.slice(done, run.outer.start) : `${xml.slice(done, tag.start)}</${run.name}>`, marked);
    if (!isLast) pieces.push(`<${run.name}>${renumbered(run.properties, stamp)}`);
    done = isLast ? run.outer.end : tag.end;
  }
  return declaringW(pieces.join("") + xml.slice(done));
}

/** The runs and marks that stand in for one text element, unless it has no mark. */
function markText(text: Text, all: string, { comments, changes }: Marks, stamp: Stamp): string | undefined {
  const edges = [...comments, ...changes].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([text.start, text.end, ...edges])]
    .filter((cut) => cut >= text.start && cut <= text.end)
    .sort((a, b) => a - b);
  const runOf = (words: string, tag = "w:t"): string =>
    `<w:r>${renumbered(text.run.properties, stamp)}<${tag} xml:space="preserve">${escapeXml(words)}</${tag}></w:r>`;
  const tracked = (tag: string, run: string): string => `<${tag} ${stamped(stamp, stamp.newId())}>${run}</${tag}>`;
  const insertion = ({ inserted }: Change): string => (inserted ? tracked("w:ins", runOf(inserted)) : "");
  // An insertion takes the formatting of the words before it, unless it opens its clause.
  const opensClause = ({ start, end }: Change): boolean =>
    start === end && comments.some((comment) => comment.start === start);

  let isMarked = false;
  const pieces = cuts.slice(1).map((to, index) => {
    const from = cuts[index] ?? to;
    const words = all.slice(from, to);
    const isDeleted = changes.some(({ start, end }) => start <= from && to <= end);
    const before = [
      ...comments.filter(({ start }) => start === from).map(({ id }) => `<w:commentRangeStart w:id="${id}"/>`),
      ...changes.filter((change) => change.start === from && opensClause(change)).map(insertion),
    ].join("");
    const after = [
      ...changes.filter((change) => change.end === to && !opensClause(change)).map(insertion),
      ...comments
        .filter(({ end }) => end === to)
        .map(({ id }) => `<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference w:id="${id}"/></w:r>`),
    ].join("");
    if (isDeleted || before || after) isMarked = true;
    return before + (isDeleted ? tracked("w:del", runOf(words, "w:delText")) : runOf(words)) + after;
  });
  return isMarked ? pieces.join("") : undefined;
}

/** Formatting may hold a tracked change of its own, and each copy of that needs its own id. */
function renumbered(properties: string, stamp: Stamp): string {
  return properties.replace(/(?<=:id=["'])\d+/g, () => String(stamp.newId()));
}
