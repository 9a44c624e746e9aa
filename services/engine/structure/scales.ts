import type { Range } from "./lines.ts";

const LONGEST_TIER = 45;
const LONGEST_GRADE = 110;
const LONGEST_SCALE = 170;

const AWARDS_POINTS = /[得计加]([\d.]+)%?分[；。]?$/;
/** A tier that grades a plan or a sample, whose words run longer than those of a tier of figures. */
const GRADES =
  /(?:评[审价定分]?为|^[^，；。]{0,4})“?[优良中差]|一般|较[好强差高为弱]|基本|合理|可行|完整|详[细实]|针对性/;
const GRADE_POINTS = /[得计加][\d.~—-]+[%分]|不[得加]分/;

/** The tiers of one scale of points (…得8分；…得5分；…得2分。) are one rule of scoring, and so one clause. */
export function continuesScale(scale: Range, last: Range, next: Range, text: string): boolean {
  if (next.to - scale.from > LONGEST_SCALE) return false;
  const tiers = [last, next].map(({ from, to }) => text.slice(from, to));
  if (tiers.every((tier) => tier.length <= LONGEST_GRADE && GRADES.test(tier) && GRADE_POINTS.test(tier))) return true;
  const isShort = next.to - next.from <= LONGEST_TIER;
  // Items of equal worth are a list of separate criteria.
  const [higher = Number.NaN, lower = Number.NaN] = tiers.map((tier) => Number(AWARDS_POINTS.exec(tier)?.[1]));
  return isShort && text.charAt(last.to - 1) === "；" && lower < higher;
}
