import type { HolidayYear } from "#contract/common/working-days/values.ts";
import { inChinese, NUMBER } from "../../text/figures.ts";
import { readNumeral } from "../../text/numerals.ts";
import { OFFER } from "../dates.ts";
import { about, findAll, type Statement } from "../statements.ts";
import { daysBetween, type WorkingDays, workingDays } from "../working-days.ts";
import { type Check, limitOf, notApplicable, notFound, type Outcome, passed, type Tender } from "./check.ts";

type Period = {
  name: string;
  days: number;
  areWorking: boolean;
  whose: string;
  standard: string;
  holidays: readonly HolidayYear[];
};

const LENGTH = `(${NUMBER})个?(工作日|日历[日天]|自然日|日|天)(?![前内])`;
const OFFER_LENGTH = new RegExp(`(?:期限?|时间)(?:[：为共]|自[^，。；]{2,16}起)+${LENGTH}`);
const BID_LENGTH = new RegExp(
  `发[出售]之日起?[至到][^，。；]{2,24}截止[^，。；\\d不少]{0,6}，?[为共仅计]+${LENGTH}|等标期[：为]${LENGTH}`,
);
const VOLUNTARY = /(?:非|不属于?|不是)(?:依法)?必须(?:进行)?招标|自愿招标|自主招标/;
/** Beneath these sums no project has to be tendered, by 必须招标的工程项目规定. */
const COMPULSORY_FROM = { works: 4e6, goods: 2e6, services: 1e6 };

export const bidPeriod: Check = {
  standards: {
    bidding: "biddinglaw-24",
    tendering: "procurementlaw-35",
    consultation: "consultation-10",
    negotiation: "order74-29",
    inquiry: "order74-45",
  },
  run(tender, standard) {
    const { regime, facts, dates, statements } = tender;
    if (regime === "bidding" && statements.some(({ text }) => /本(?:项目|次|工程)/.test(text) && VOLUNTARY.test(text)))
      return [notApplicable("文件载明不属于依法必须招标的项目，法律只要求给予合理时间。")];
    const { value, whose } = limitOf("bidDays", tender);
    const limit =
      regime === "bidding" || regime === "tendering"
        ? { days: value, areWorking: false, whose }
        : { days: regime === "consultation" ? 10 : 3, areWorking: regime !== "consultation", whose: "法定" };
    const period = { ...limit, name: "文件发出至提交截止", standard, holidays: tender.holidays };
    const outcomes =
      facts.offeredFrom && facts.deadline
        ? [between(period, facts.offeredFrom, facts.deadline, (dates.deadline ?? dates.offeredFrom)?.statement, false)]
        : stated(period, statements, ({ text }) => BID_LENGTH.exec(text));
    if (outcomes.length === 0) return [notFound("未找到明确且一致的文件发出日期和提交截止日期。")];
    return regime === "bidding" ? outcomes.map((outcome) => ifCompulsory(outcome, tender)) : outcomes;
  },
};

function ifCompulsory(outcome: Outcome, { facts: { budget, purchase }, statements }: Tender): Outcome {
  if (outcome.status !== "failed" || statements.some(({ text }) => /本(?:项目|工程)[^，。]{0,6}依法必须/.test(text)))
    return outcome;
  const detail = `${outcome.detail}该期限适用于依法必须招标的项目。`;
  const isSmall = budget !== null && budget < COMPULSORY_FROM[purchase ?? "services"];
  return isSmall ? notFound(`${detail}本项目金额未达必须招标的标准，请核实。`, outcome.place) : { ...outcome, detail };
}

export const offerPeriod: Check = {
  standards: { bidding: "bidding-16", tendering: "procurement-31", consultation: "consultation-10" },
  run(tender, standard) {
    const { regime, facts, dates, statements } = tender;
    const { value: days, whose } = limitOf("offerDays", tender);
    const period = {
      name: "文件提供期",
      days,
      areWorking: regime !== "bidding",
      whose,
      standard,
      holidays: tender.holidays,
    };
    const outcomes =
      facts.offeredFrom && facts.offeredUntil
        ? [
            between(
              period,
              facts.offeredFrom,
              facts.offeredUntil,
              (dates.offeredUntil ?? dates.offeredFrom)?.statement,
              true,
            ),
          ]
        : stated(period, statements, (statement) => OFFER_LENGTH.exec(about(OFFER, statement) ?? ""));
    return outcomes.length > 0 ? outcomes : [notFound("未找到明确且一致的获取文件起止日期。")];
  },
};

function between(
  period: Period,
  from: string,
  to: string,
  place: Statement | undefined,
  mayCountFirst: boolean,
): Outcome {
  const span = `${period.name}为${inChinese(from)}至${inChinese(to)}`;
  const days = daysBetween(from, to);
  if (days < 0) return notFound(`${span}，起止颠倒，请核对日期。`, place);
  const count = (first: "counted" | "left out"): WorkingDays => {
    const all = days + Number(first === "counted");
    return period.areWorking ? workingDays(from, to, first, period.holidays) : { least: all, most: all };
  };
  const [strict, lenient] = [count("left out"), count(mayCountFirst ? "counted" : "left out")];
  const unit = unitOf(period);
  if (strict.least >= period.days)
    return passed(
      `${span}，首日不计，${strict.least < strict.most ? "至少" : "共"}${strict.least}${unit}，不少于${limitIn(period)}。`,
      place,
    );
  if (lenient.most < period.days) {
    const counted = `${mayCountFirst ? "连同首日" : "首日不计，"}${lenient.least < lenient.most ? "至多" : "共"}${lenient.most}${unit}`;
    return tooShort(period, `${span}，${counted}`, place);
  }
  return notFound(
    lenient.least < lenient.most
      ? `${span}。该年度的节假日安排尚未收录，无法确定是否满${period.days}${unit}，请人工核对。`
      : `${span}，连同首日才满${period.days}${unit}，首日不计则不足，请按当地口径核对。`,
    place,
  );
}

/** A period that the text gives as a length, and not by its dates. */
function stated(
  period: Period,
  statements: readonly Statement[],
  match: (statement: Statement) => RegExpExecArray | null,
): Outcome[] {
  return findAll(statements, (statement) => match(statement)?.slice(1).filter(Boolean)).map(
    ({ value: [figure = "", unit], statement }) => {
      const [length, areWorking] = [readNumeral(figure), unit === "工作日"];
      const words = `${period.name}为${length}${areWorking ? "个工作日" : "日"}`;
      if (length >= period.days && (areWorking || !period.areWorking))
        return passed(`${words}，不少于${limitIn(period)}。`, statement);
      const most = areWorking && !period.areWorking ? length + 2 * Math.ceil(length / 5) : length;
      return most < period.days
        ? tooShort(period, words, statement)
        : notFound(`${words}，须按实际日期核对。`, statement);
    },
  );
}

function tooShort(period: Period, words: string, place: Statement | undefined): Outcome {
  const suggestion = `建议顺延截止日期，使${period.name}不少于${period.days}${unitOf(period)}（首日不计）。`;
  return {
    status: "failed",
    detail: `${words}，少于${limitIn(period)}。`,
    place,
    standard: period.standard,
    suggestion,
  };
}

function unitOf({ areWorking }: Period): string {
  return areWorking ? "个工作日" : "日";
}

function limitIn(period: Period): string {
  return `${period.whose}下限${period.days}${unitOf(period)}`;
}
