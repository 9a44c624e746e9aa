/** Finds the passages of the starter course that answer an everyday question. */
import { searchTextOf } from "#api/common/full-text/index.ts";
import { STARTER_PASSAGES } from "#api/knowledge/learning/index.ts";
import { ASKED_WITH, FORMAL_WORDS, OVERVIEWS } from "./course-index.ts";

/** How much a match counts, by where the passage has it. */
const WEIGHT = { index: 3, heading: 1.5, text: 0.7 };
/** A passage must hold this share of the question, or less with a word of the index, and come this near to the best. */
const LEAST = { score: 4, share: 0.5, shareWithIndex: 0.2, ofBest: 0.55 };
const MOST_PASSAGES = 3;

const FILLER =
  /请问|可不可以|可以|能不能|能否|是不是|是否|有没有|算不算|要不要|需不需要|行不行|需要|应该|应当|怎么样?|怎样|如何|为什么|什么|哪些|我们|一[个下份家些]|这[个样种份]|问题|[的了吗呢吧啊呀是我你]/g;

function formal(text: string): string {
  return FORMAL_WORDS.reduce((each, [everyday, word]) => each.replace(everyday, word), searchTextOf(text));
}

/** Chinese has no spaces to find words by, so texts are compared by their pairs of neighbouring characters. */
function pairsIn(formalText: string): string[] {
  const pairs = formalText.replace(FILLER, "，").matchAll(/(?=([\p{L}\d]{2}))/gu);
  return [...new Set([...pairs].map(([, pair = ""]) => pair))];
}

const INDEXED = STARTER_PASSAGES.map(({ title, text }) => {
  const heading = title.split(" · ").at(-1) ?? title;
  return {
    title,
    text: formal(text),
    heading: formal(heading),
    words: ASKED_WITH[heading]?.split(" ").map(formal) ?? [],
  };
});

/** A word that few passages have says more. */
function rarityOf(word: string): number {
  const holders = INDEXED.filter(({ text, heading, words }) => words.includes(word) || (heading + text).includes(word));
  return Math.log(INDEXED.length / Math.max(1, holders.length));
}

/** The titles of the passages, the best first. */
export function passagesFor(question: string): string[] {
  const bare = question.replace(/^请问|[？。！呢啊呀]+$/g, "");
  const overviews = OVERVIEWS.filter(({ asked }) => asked.test(bare));
  const whole = INDEXED.filter(({ title }) => overviews.some(({ passages }) => passages.test(title)));
  if (whole.length > 0) return whole.map(({ title }) => title);

  const asked = formal(bare);
  const pairs = pairsIn(asked);
  const charactersIn = (words: readonly string[]): number => new Set(words.join("")).size;
  const weigh = (words: readonly string[]): number => words.reduce((sum, word) => sum + rarityOf(word), 0);
  const scored = INDEXED.flatMap(({ title, text, heading, words }) => {
    const inIndex = words.filter((word) => asked.includes(word));
    const [inHeading = [], inText = []] = [heading, text].map((field) => pairs.filter((pair) => field.includes(pair)));
    const share = charactersIn([...inIndex, ...inHeading, ...inText]) / charactersIn(pairs);
    if (share < (inIndex.length > 0 ? LEAST.shareWithIndex : LEAST.share)) return [];
    const score = WEIGHT.index * weigh(inIndex) + WEIGHT.heading * weigh(inHeading) + WEIGHT.text * weigh(inText);
    return score >= LEAST.score ? { title, score } : [];
  }).sort((a, b) => b.score - a.score);
  return scored
    .filter(({ score }) => score >= (scored[0]?.score ?? 0) * LEAST.ofBest)
    .slice(0, MOST_PASSAGES)
    .map(({ title }) => title);
}
