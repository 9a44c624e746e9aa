import { QUOTE_LENGTH } from "#contract/common/findings.ts";
import { purchaseNames } from "#contract/review/documents/tender-names.ts";
import { tidy } from "../../text/figures.ts";
import { addsUp, type Group, type Scheme, weightOf } from "../scoring.ts";
import type { Entry } from "../scoring-entries.ts";
import { findAll } from "../statements.ts";
import {
  type Check,
  limitOf,
  notApplicable,
  notFound,
  type Outcome,
  type Place,
  passed,
  type Tender,
} from "./check.ts";

/** A consultation also has an upper limit on the price's weight. */
const MOST_IN_CONSULTATION = { goods: 60, services: 30 };
/** Weights that miss their total by more than this were more likely misread than miswritten. */
const LARGEST_SLIP = 30;
const MOST_TERMS = 12;
const FORMULA = /得分=（?(?:评[标审]|磋商)?基准价[/÷][^×*]{2,10}[×*](\d\d?)(?:分|%[×*]100)?[，。；]?$/;

type Price = Pick<Entry, "weight" | "isDoubtful"> & { total: number; place: Place };

function placeOf({ start, end, location }: Entry): Place {
  return { line: { start, end: Math.min(end, start + QUOTE_LENGTH.max) }, location };
}

export const priceWeight: Check = {
  standards: { tendering: "order87-55-e", consultation: "consultation-24", procurement: "order87-55-e" },
  run(tender, standard) {
    if (tender.facts.purchase === "works") return [notApplicable("价格分权重的下限只适用于货物和服务。")];
    const listed = tender.schemes.flatMap(({ price, total }) =>
      price ? { ...price, total, place: placeOf(price) } : [],
    );
    const inFormula = findAll(tender.statements, ({ text }) => FORMULA.exec(text)?.[1]).map(({ value, statement }) => ({
      weight: Number(value),
      total: 100,
      isDoubtful: false,
      place: statement,
    }));
    const outcomes = (listed.length > 0 ? listed : inFormula).map((price) => weigh(price, tender, standard));
    return outcomes.length > 0
      ? outcomes
      : [notFound("未找到价格分的权重。采用最低评标价法或固定价格的，不设价格分。")];
  },
};

function weigh(price: Price, tender: Tender, standard: string): Outcome {
  const { regime, facts } = tender;
  const { total, place } = price;
  const share = tidy((price.weight / total) * 100);
  const words = `价格分权重为${price.weight}÷${total}=${Number(share.toFixed(2))}%`;
  if (price.isDoubtful) return notFound("价格分的权重不是确定的数值，请核对。", place);
  if (facts.method === "other" || facts.method === "single-source")
    return notApplicable(`${words}。该采购方式没有全国统一的下限。`, place);

  const kinds =
    facts.purchase === "goods" || facts.purchase === "services" ? [facts.purchase] : (["services", "goods"] as const);
  const outcomes = kinds.map((kind): Outcome => {
    const least = limitOf(kind === "goods" ? "goodsPricePercent" : "servicesPricePercent", tender);
    const most = regime === "consultation" ? MOST_IN_CONSULTATION[kind] : 100;
    const project = `${purchaseNames[kind].zh}项目`;
    if (share >= least.value && share <= most)
      return passed(`${words}，不低于${project}${least.whose}下限${least.value}%。`, place);
    const breach =
      share > most ? `高于磋商${project}的上限${most}%` : `低于${project}${least.whose}下限${least.value}%`;
    const range = most < 100 ? `${least.value}%至${most}%` : `不低于${least.value}%`;
    return {
      status: "failed",
      detail: `${words}，${breach}。`,
      place,
      standard,
      suggestion: `建议将价格分权重调整为${range}，并相应调整其他评审因素的分值。`,
    };
  });
  const [first] = outcomes;
  return first && outcomes.every(({ status }) => status === first.status)
    ? first
    : notFound(`${words}，但未能确定是货物还是服务项目，二者的限额不同。`, place);
}

export const weightsSum: Check = {
  standards: {
    bidding: "biddinglaw-19",
    tendering: "order87-55-h",
    consultation: "consultation-24",
    procurement: "order87-55-h",
  },
  run({ schemes }, standard) {
    const sound = schemes.filter(({ groups, total }) => weightOf(groups) === total);
    const outcomes = schemes.flatMap((scheme) => {
      const parts = scheme.groups
        .filter((group) => group.weight > 0 && !addsUp(group))
        .map((group) => groupSum(group, standard));
      return [...(repeats(scheme, sound) ? [] : [wholeSum(scheme, standard)]), ...parts];
    });
    return outcomes.length > 0 ? outcomes : [notFound("未找到评分表。")];
  },
};

/** A passage that names again a few parts of a scheme which adds up. */
function repeats(scheme: Scheme, sound: readonly Scheme[]): boolean {
  const isIn = ({ groups }: Scheme): boolean =>
    groups.length > scheme.groups.length &&
    scheme.groups.every(({ weight }) => groups.some((group) => group.weight === weight));
  return !sound.includes(scheme) && sound.some(isIn);
}

function wholeSum({ groups, total, price }: Scheme, standard: string): Outcome {
  const place = groups[0] && placeOf(price ?? groups[0]);
  const words = `各项分值之和为${additionOf(groups)}`;
  if (groups.some(({ isDoubtful }) => isDoubtful))
    return notFound("评分表中有分值未能读出或不是确定的数值，请人工核对。", place);
  if (weightOf(groups) === total) return passed(`${words}。`, place);
  const isWhole =
    price && groups.length >= (weightOf(groups) > total ? 2 : 3) && Math.abs(weightOf(groups) - total) <= LARGEST_SLIP;
  return isWhole
    ? mismatch(`${words}，不等于总分${total}。`, place, standard)
    : notFound(`已读出的${words}，评分表可能不完整，请人工核对。`, place);
}

function groupSum(group: Group, standard: string): Outcome {
  const { items, weight, name } = group;
  const words = `“${name}”各项之和为${additionOf(items)}`;
  // Prose may word an item in a way that was not read, so only a surplus is certain there.
  const mayLackItems = weightOf(items) < weight && items.some(({ isProse }) => isProse);
  const isSure =
    !mayLackItems &&
    ![group, ...items].some(({ isDoubtful }) => isDoubtful) &&
    Math.abs(weightOf(items) - weight) <= Math.min(LARGEST_SLIP, weight / 2);
  return isSure
    ? mismatch(`${words}，不等于该部分的分值${weight}。`, placeOf(group), standard)
    : notFound(`已读出的${words}，与其分值${weight}不符，请人工核对。`, placeOf(group));
}

function additionOf(entries: readonly Entry[]): string {
  const terms = entries.map(({ weight }) => weight);
  return terms.length > 1 && terms.length <= MOST_TERMS
    ? `${terms.join("+")}=${weightOf(entries)}`
    : `${weightOf(entries)}`;
}

function mismatch(detail: string, place: Place | undefined, standard: string): Outcome {
  return {
    status: "failed",
    detail,
    place,
    standard,
    suggestion: "建议核对并调整各项分值，使分项之和等于所在部分的分值，各部分之和等于总分。",
  };
}
