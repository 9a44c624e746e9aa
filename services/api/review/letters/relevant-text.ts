/** An article longer than this is quoted only in part. */
const LONGEST_WHOLE_ARTICLE = 100;

const ITEM = /^[（(]/;

/**
 * The paragraph of an article, given with one on each line, that has most in common with `topic`. An item comes with
 * the words that lead into it, and …… stands for the items that are left out.
 */
export function relevantText(article: string, topic: string): string {
  const lines = article.split("\n");
  if (lines.length === 1 || article.length <= LONGEST_WHOLE_ARTICLE) return lines.join("");
  const wanted = pairsOf(topic);
  const scores = lines.map((line) => {
    const pairs = [...pairsOf(line)];
    return pairs.filter((pair) => wanted.has(pair)).length / Math.sqrt(pairs.length + 1);
  });
  const at = scores.indexOf(Math.max(...scores));
  const best = lines[at] ?? "";
  if (!ITEM.test(best)) return ITEM.test(lines[at + 1] ?? "") ? `${best}……` : best;
  const stem = lines.findLastIndex((line, index) => index < at && !ITEM.test(line));
  return `${lines[stem] ?? ""}${at > stem + 1 ? "……" : ""}${best}`;
}

function pairsOf(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(/(?=(\p{Script=Han}{2}))/gu), ([, pair = ""]) => pair));
}
