/** From what a reviewer typed to a rule that can match. */

import { DOCUMENT_KINDS } from "#contract/common/findings.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { RuleText } from "#contract/review/rule-library/endpoints.ts";
import { RULE_LIMITS } from "#contract/review/rule-library/values.ts";
import { fold, type LocalRule, type Standard, standardsFor } from "#engine/index.ts";

export const CITABLE: Standard[] = [...new Set(DOCUMENT_KINDS.flatMap(standardsFor))];

type Parsed = Omit<LocalRule, "id" | "owner"> & Record<"words" | "excuses", string[]>;

export function parseRule({ name, standard, risk, advice, ...typed }: RuleText): Parsed {
  const words = wordsIn(typed.words, "words");
  const excuses = wordsIn(typed.excuses, "excuses");
  if (words.length === 0) throw Refusal.ofField("words", notice("rule.wordsMissing"));
  const always = excuses.find((excuse) => words.some((word) => fold(word).text.includes(fold(excuse).text)));
  if (always) throw Refusal.ofField("excuses", notice("rule.alwaysExcused", { word: always }));
  if (!CITABLE.some(({ id }) => id === standard)) throw Refusal.ofField("standard", notice("finding.standardMissing"));
  return { name, words, excuses, standard, risk, advice };
}

/** A comma inside a figure separates nothing. People quote their words, and end a list with a full stop. */
const SEPARATOR = /[\s、；;]|[,，](?!\d{3})|(?<!\d)[,，]/;
const QUOTES_AND_STOP = /^[“"]|[”"]?。?$/g;

function wordsIn(typed: string, field: "words" | "excuses"): string[] {
  const { shortestWord: least, longestWord: most, [field]: mostWords } = RULE_LIMITS;
  const pieces = typed.replaceAll("”“", " ").split(SEPARATOR);
  const words = [...new Set(pieces.map((piece) => piece.replace(QUOTES_AND_STOP, "")).filter(Boolean))];
  if (words.length > mostWords) throw Refusal.ofField(field, notice("rule.tooManyWords", { most: mostWords }));
  for (const word of words) {
    const { text } = fold(word);
    if (text.length < least || text.length > most)
      throw Refusal.ofField(field, notice("rule.wordLength", { word, least, most }));
    if (/[。！？]/.test(text)) throw Refusal.ofField(field, notice("rule.wordSpansSentences", { word }));
  }
  return words;
}
