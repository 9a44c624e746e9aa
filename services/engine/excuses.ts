/** What a clause may plead for itself. No plea is taken at its word where the clause offends on its face. */

import { FIRM, INDIVIDUAL } from "./concepts/parties.ts";
import { EQUAL_TREATMENT, OPEN_COMPETITION } from "./concepts/safeguards.ts";
import type { Excuse } from "./rules/rule.ts";
import type { Clause } from "./structure/clause.ts";

/** Each excuse that a clause offers, with the words that offer it. */
export type Excuses = ReadonlyMap<Excuse, string>;

/** A law, an administrative regulation, or a decision of the State Council, by its title or number. */
const INSTRUMENT =
  /《[^《》]{2,40}(?:(?<![办做方算])法|法典|条例|法实施细则)》|《(?:中共中央、?)?国务院(?:办公厅)?[^《》]{2,60}》|国办?[发函]〔\d{4}〕\d+号|国务院令?第\d+号令?|(?:企业所得税|个人所得税|增值税|税收征收?管理?)法/g;
/** 城市 and 市场 are no places. */
const LOCAL_TITLE = /◎|特区|自治[区州县]|(?<![城上集超])市(?![场政容])|(?<!节)省|县|新区|开发区|试验区|[本我]区/;
/** A clause that goes beyond a law does not rest on it. */
const DEPARTS = /^[^，；。]{0,16}(?:[之以]外|基础上|不一致)|^[^，；。]{0,6}(?:限制|的限制)/;
/** Why a measure is made says nothing about whom it helps or how they are picked. */
const PURPOSE =
  /(?:^|(?<=，))(?:为了?|以)(?:进一步|切实|更好)?(?:保[障护证]|维护|促进|方便|满足|确保|推[动进]|加[强快]|提[高升]|解决|支持|鼓励)[^，；。]*/g;

export function excusesOf({ text, reading, written, stem }: Clause): Excuses {
  const excuses = new Map<Excuse, string>();
  const instrument = nationalInstrument(written.text, written.reading) ?? nationalInstrument(stem, stem);
  if (instrument) excuses.set("national-basis", instrument);
  const operative = reading.replace(PURPOSE, (purpose) => "，".repeat(purpose.length));
  const offer = (excuse: Excuse, found: RegExpExecArray | null): void => {
    if (found) excuses.set(excuse, text.slice(found.index, found.index + found[0].length));
  };
  if (!FIRM.test(reading)) offer("individuals", INDIVIDUAL.exec(operative));
  offer("open-competition", OPEN_COMPETITION.exec(operative));
  offer("equal-treatment", EQUAL_TREATMENT.exec(operative));
  return excuses;
}

function nationalInstrument(text: string, reading: string): string | undefined {
  for (const { 0: title, index } of reading.matchAll(INSTRUMENT)) {
    const isLocal = !/^《(?:中华人民共和国|中共中央|国务院)/.test(title) && LOCAL_TITLE.test(title);
    const end = index + title.length;
    if (!isLocal && !DEPARTS.test(reading.slice(end))) return text.slice(index, end);
  }
  return undefined;
}
