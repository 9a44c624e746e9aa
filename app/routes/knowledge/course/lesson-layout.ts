/** A lesson is plain text, a paragraph to a line, as it comes when pasted. A few marks at a line's start shape it. */

export type LessonBlock =
  | { kind: "heading" | "paragraph" | "list" | "example"; lines: string[] }
  | { kind: "picture"; id: string; name: string };

type Picture = { id: string; name: string };

const MARKS = [
  ["heading", /^[#＃]+\s+/],
  ["list", /^[-*•]\s+/],
  ["example", /^[>＞]\s*/],
] as const;

/** A line that is a picture's file name in square brackets places it. The other pictures follow the text. */
export function layOut(body: string, pictures: readonly Picture[]): LessonBlock[] {
  const blocks: LessonBlock[] = [];
  const unplaced = new Set(pictures);
  let open: Extract<LessonBlock, { lines: string[] }> | undefined;
  for (const line of body.split("\n").map((text) => text.trim())) {
    const named = /^[[【](.+)[\]】]$/.exec(line)?.[1];
    const picture = pictures.find(({ name }) => name === named);
    const [kind, mark] = MARKS.find(([, pattern]) => pattern.test(line)) ?? (["paragraph", ""] as const);
    if (picture) {
      blocks.push({ kind: "picture", id: picture.id, name: picture.name });
      unplaced.delete(picture);
    }
    if (picture || !line) open = undefined;
    else if (open?.kind === kind && (kind === "list" || kind === "example")) open.lines.push(line.replace(mark, ""));
    else {
      open = { kind, lines: [line.replace(mark, "")] };
      blocks.push(open);
    }
  }
  return [...blocks, ...[...unplaced].map(({ id, name }) => ({ kind: "picture" as const, id, name }))];
}
