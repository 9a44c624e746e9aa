/** New wording that a message proposes for the conversation's text, and the rules' verdict on it. */

import type { Span } from "#contract/common/structured-text.ts";
import type { ChatKind } from "#contract/knowledge/chat/values.ts";
import { notice } from "#contract/notices.ts";
import type { Reading } from "#schema/knowledge/chat.ts";
import { checkMessage, distinct, QUOTED } from "./practice.ts";
import { readQuestion } from "./question.ts";
import { readTyped } from "./reviewed-text.ts";
import { clausesNamed, type Selection } from "./selection.ts";

/** `about` is the part of the message that says where, and `words` are the new ones. `replaced` is the old, if quoted. */
type Edit = { about: string; words: string; replaced?: string; isAdded?: boolean };

/** The passage that an edit is about, if that can be told, and how it would then read. */
type Change = Partial<Span> & { wording: string; old?: string };

const OPENS = '(?=[：:“"「‘\\n])';
const REPLACING = new RegExp(
  `(?:[改换写变]|调整|变更|表述|修订)[成为作]|(?:(?:这样|这么)[改写]|改一?下|修改[后稿]?|改后|新的?(?:写法|表述))[^：:“"\\n]{0,6}${OPENS}|[改换]用${OPENS}|用${OPENS}(?=.*”来?[代替取])`,
);
const ADDING = new RegExp(`(?:加|补充?|增加|添)上?(?:一[句条款项]话?|个)?${OPENS}|(?:加|补充?)上?一句话?`);
const DELETING = /删|去掉|拿掉/;
const ASKING =
  /[，,。]?(?:这样|这么改|你看|您看)?(?:就|还)?(?:可以|行|好|合[法规适]|有问题|没问题)了?[吗么吧？?].*$|[，,。]?(?:这样)?(?:行不行|可不可以|是否(?:可|合|还|违)|怎么样|如何|呢).{0,12}$|[？?]$/s;
/** So much of the text above is read with the new words, for the heading or list that they stand under. */
const CONTEXT_CHARACTERS = 1000;

/** Undefined if the message proposes nothing. `lastShown` are the numbers of the points that it may mean unnamed. */
export function judgeProposal(
  kind: ChatKind,
  reading: Reading | undefined,
  message: string,
  lastShown: readonly number[],
): Selection | undefined {
  const edit = editIn(message);
  if (!edit) return undefined;
  const change: Change = reading ? changeOf(reading, edit, lastShown) : { wording: edit.words };
  const { wording, old = edit.replaced ?? "", start = 0, end = 0 } = change;
  if (!wording) return undefined;

  const above = reading?.text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start) ?? "";
  const from = readTyped(kind, "", above).text.length;
  const inPlace = readTyped(kind, "", above + wording, reading?.documentKind).points.filter(
    (point) => point.end > from,
  );
  // The rest of the message may hold a second wording, or be a clause that only sounds like a proposal.
  const rest = (start < end && !edit.isAdded ? edit.about : message).replace(old, "");
  const points = distinct([...inPlace, ...checkMessage(kind, rest, reading).points]);

  const remarks = [
    points.length > 0 ? notice("chat.proposalMarked", { count: points.length }) : notice("chat.proposalUnmarked"),
  ];
  if (reading) {
    const { name } = reading;
    const count = reading.points.filter((point) => point.start < end && point.end > start).length;
    remarks.push(count > 0 ? notice("chat.pointsStand", { name, count }) : notice("chat.stillAbout", { name }));
  }
  return { remarks, points, passage: wording };
}

function editIn(message: string): Edit | undefined {
  // A verb inside a quotation is the clause's own.
  const outside = message.replace(QUOTED, (quoted) => `“${"＿".repeat(quoted.length - 2)}”`);
  const replacing = REPLACING.exec(outside);
  const verb = replacing ?? ADDING.exec(outside);
  if (!verb) return DELETING.test(outside) ? { about: message, words: "" } : undefined;
  const after = message.slice(verb.index + verb[0].length).replace(/^[：:，,\s]+/, "");
  const quoted = /^[“"「‘](.+?)[”"」’](?=[^“”"]*$|[代替取换])/s.exec(after);
  const words = quoted?.[1] ?? after.replace(ASKING, "").trim();
  if (!words || /^(?:什么|啥|怎|哪)/.test(words)) return undefined;
  const replaced = replacing ? /“([^“”]+)”修?$/.exec(message.slice(0, verb.index))?.[1] : undefined;
  return { about: message.replace(words, ""), words, replaced, isAdded: !replacing };
}

function changeOf(reading: Reading, edit: Edit, lastShown: readonly number[]): Change {
  const { about, words, isAdded } = edit;
  const textOf = ({ start, end }: Span): string => reading.text.slice(start, end);
  const named = clausesNamed(reading, readQuestion(about, { followsText: true }));
  const shown = reading.points.filter(({ number }) => lastShown.includes(number));
  const candidates = named.length > 0 ? named : [...shown, ...reading.clauses];
  const olds = isAdded ? [] : oldWordsIn(about);
  const old = olds.find((each) => candidates.some((span) => textOf(span).includes(each)));
  const holder = old ? candidates.find((span) => textOf(span).includes(old)) : undefined;
  if (old && holder)
    return { start: holder.start, end: holder.end, old, wording: textOf(holder).replaceAll(old, () => words) };

  const [first, last] = [named[0], named.at(-1)];
  if (!first || !last || !words) return { wording: words };
  const span = { start: first.start, end: last.end };
  // A figure or a few words are no clause, and what they would replace is unknown, so there is nothing to judge.
  const isFragment = /^[\d.]+\S{0,3}$/.test(words) || words.length < 5;
  if (isFragment && !isAdded) return { wording: "" };
  return { ...span, wording: isAdded ? textOf(span).replace(/。$/, "，") + words : words };
}

/** The words to be replaced: in quotation marks, or else what is left of the message without its place and its verb. */
function oldWordsIn(about: string): string[] {
  const quoted = [...about.matchAll(QUOTED)].map(([, words = ""]) => words);
  const bare = about
    .replace(ASKING, "")
    .replace(/第.{1,5}?[条项处][里中]?面?的?|如果|要是/g, "，")
    .split(/[把将，,：:“”]|修?[改换写变][成为作]|调整[成为]|删[掉去除]?|去掉|拿掉/);
  return [...quoted, ...bare].filter((words) => words.length >= 2);
}
