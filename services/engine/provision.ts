/** Finds how much of a clause stands or falls with some offending words. */

import { anyOf } from "./concepts/concept.ts";
import { AT_MOST, GIVES } from "./concepts/rewards.ts";
import { phraseAround } from "./excerpt.ts";
import type { Range } from "./structure/lines.ts";

/** A phrase after which the sentence could end. */
const IS_COMPLETE = anyOf(GIVES, "不再?重复(?:享受|奖励) 就高不就低 真实性?$");
/** An aim that opens a sentence, and is lawful, with what goes on from it, whatever follows. */
const STATES_AIM =
  /^(?:进一步|大力|积极|重点|继续)?(?:鼓励|支持|加[快强]|推[进动]|提[升高]|培育|完善|健全|优化|规范)(?![对的])/;
/** A phrase that is only the subject or the condition of what follows. */
const LEADS_ON =
  /(?:的|后|时|[以之]?外|起|基础上|[提件况]下|企业|单位|机构|项目)$|^(?:对|凡|为|经|如|若|除)(?!.*(?:给予|予以|奖励|补助|补贴))/;
/** A phrase that only limits the reward before it. */
const LIMITS = anyOf(AT_MOST, "^(?:最高|最多|最长|累计|期限|[专主][项要]用于|用于|分[\\d两二三]年)");
const OPENS_ANOTHER = /^(?:同时|另外|此外)?(?:对(?![应其单每超同一个])|鼓励|支持(?!资金|金额|期限|额度))/;
const ADDS_REWARD = /^(?:并且?|同时|另外?|还可?)(?=给予|按|可)/;
/** A statement that means nothing without the one before it. */
const DEPENDS =
  /^；(?:其中|其[后余]|此后|之后|即|否则|[若如对]?违[反背约]|如有|未(?:履行|达|完成)|[前后第][\d一二两三四五]|[\d一二两三四五]|超[过出]|达到|不足|最高|单[个家户]|每[年家户]|(?:奖励|补助|补贴|扶持)(?:总额|金额|期限|资金)|期满|连续|[^；。]*再给予)/;

/**
 * The provision around some words: its subject and conditions, the reward or demand itself, and the limits and
 * consequences after it. There is none where striking it out would leave a list without its stem, or half a sentence.
 */
export function provisionAround(text: string, words: Range): Range | undefined {
  const opening = words.from > 0 ? text.lastIndexOf("（", words.from - 1) : -1;
  const closing = text.indexOf("）", opening);
  if (opening >= 0 && closing >= words.to) {
    const from = opening + 1;
    const inner = provisionAround(text.slice(from, closing), { from: words.from - from, to: words.to - from });
    return inner && { from: inner.from + from, to: inner.to + from };
  }
  const statement = phraseAround(text, words, /[；。]/g);
  const phrases = phrasesOf(text, statement);
  const at = (index: number): string => text.slice(phrases[index]?.from, phrases[index]?.to);
  const first = phrases.findIndex(({ to }) => to > words.from);
  const last = phrases.findLastIndex(({ from }) => from < words.to);
  if (first < 0) return undefined;

  const indices = [...phrases.keys()];
  const stands = (index: number): boolean =>
    !LEADS_ON.test(at(index)) &&
    (IS_COMPLETE.test(at(index)) ||
      (STATES_AIM.test(at(0)) && !indices.slice(0, index).some((before) => LEADS_ON.test(at(before)))));
  let kept = indices.slice(0, first).findLastIndex(stands);
  while (kept >= 0 && kept + 1 < first && LIMITS.test(at(kept + 1))) kept++;
  const rest = indices.slice(last);
  const reward = rest.find((index) => GIVES.test(at(index))) ?? rest.find((index) => !LEADS_ON.test(at(index))) ?? -1;
  const follows = (pattern: RegExp): Range | undefined =>
    phrases.find((_, index) => reward >= 0 && index > reward && pattern.test(at(index)));

  const added = reward === last && GIVES.test(at(last)) ? follows(ADDS_REWARD) : undefined;
  if (added && kept < 0) {
    const conjunction = ADDS_REWARD.exec(text.slice(added.from))?.[0] ?? "";
    return { from: phrases[first]?.from ?? 0, to: added.from + conjunction.length };
  }
  const from = phrases[kept + 1]?.from ?? statement.from;
  const another = follows(OPENS_ANOTHER);
  if (another) return { from, to: another.from };
  let { to } = statement;
  while (DEPENDS.test(text.slice(to))) to = phraseAround(text, { from: to + 1, to: to + 2 }, /[；。]/g).to;
  return /[：，、]$|(?:下列|以下(?=[奖条标政方扶支])|如下)[^，；。]*$/.test(text.slice(from, to))
    ? undefined
    : { from, to };
}

function phrasesOf(text: string, { from, to }: Range): Range[] {
  const phrases: Range[] = [];
  for (let at = from; at < to; at = (phrases.at(-1)?.to ?? to) + 1)
    phrases.push({ from: at, to: Math.max(at, phraseAround(text, { from: at, to: at + 1 }, /[，；。]/g).to) });
  return phrases;
}
