/** A tender's budget, and those of its lots. */
import { AMOUNT, readAmount, tidy } from "../text/figures.ts";
import { about, agreed, lotIn, type Statement } from "./statements.ts";

export type Budget = { total: number | undefined; lots: ReadonlyMap<string, number> };

const BUDGET = /(?:采购|项目|财政)总?预算|预算(?:总?金额|总?价|总额|限额)|总预算|^预算|估算(?:总?价|金额)/;
const CEILING = /最高(?:投标)?限[价额]|(?:招标)?控制价/;
const FILLER =
  "(?:总?金额|总?价|总额|限额|资金|（[^）]{0,12}）|[：:为是约〔]|共计?|合计|总计|人民币|RMB|大写|小写|（)*";
const NOT_THE_WHOLE = /单价|每[年月人]|年度|单项|分项|业绩|类似|例如|以上|以下|\/[年月人]/;
const LOT_NAME = "(?:(?:采购|合同)?包.{1,2}?|第?.{1,2}?(?:包|标段)|标[段项].{1,2}?)";

export const budgetOf = (statements: readonly Statement[]): Budget => sumOf(BUDGET, statements);
export const ceilingOf = (statements: readonly Statement[]): Budget => sumOf(CEILING, statements);

/** A bare number takes its unit from its label or its column's title, as in 预算金额（万元）. */
export function withUnit(text: string): string {
  return text.replace(
    /（(?:人民币|单位)?[：，/]?(万?元)）((?:：[^：\d]{0,8}\d?)?[：为]¥?\d[\d,.]*)(?=[，。；]|$)/,
    "$2$1",
  );
}

function sumOf(matter: RegExp, statements: readonly Statement[]): Budget {
  const pattern = new RegExp(`(?:${matter.source})${FILLER}(?:${LOT_NAME}${FILLER})?(${AMOUNT})(/.|以[上下])?`, "g");
  const amounts = statements.flatMap((statement) => {
    const said = about(matter, statement);
    if (!said) return [];
    const text = withUnit(said);
    return Array.from(text.matchAll(pattern)).flatMap((match) => {
      const words = (text.slice(0, match.index).split("，").at(-1) ?? "") + match[0];
      if (NOT_THE_WHOLE.test(words)) return [];
      const lot = lotIn(words) ?? (statement.isInColumn ? statement.lot : undefined);
      return [{ value: readAmount(match[1] ?? ""), lot, isInColumn: statement.isInColumn, isTotal: /总/.test(words) }];
    });
  });
  const lots = new Map(amounts.flatMap(({ lot, value }) => (lot ? [[lot, value] as const] : [])));
  const wholes = amounts.filter(({ lot, isInColumn }) => !lot && !isInColumn);
  const totals = wholes.filter(({ isTotal }) => isTotal);
  if (wholes.length > 0) {
    const values = [...new Set(wholes.map(({ value }) => value))];
    return { total: agreed(totals.length > 0 ? totals : wholes)?.value ?? sumAmong(values), lots };
  }
  // A column may list the goods or the lots, and come again in a later table.
  const column = [...new Set(amounts.filter(({ lot }) => !lot).map(({ value }) => value))];
  const total =
    lots.size > 0 ? sum([...lots.values()]) : column.length === 1 && amounts.length <= 2 ? column[0] : sumAmong(column);
  return { total, lots };
}

/** The value that is the sum of all the others. */
function sumAmong(values: readonly number[]): number | undefined {
  const all = sum(values);
  return values.find((value) => tidy(2 * value) === all);
}

export function sum(values: readonly number[]): number {
  return tidy(values.reduce((total, value) => total + value, 0));
}
