import { CsvError, parse } from "csv-parse/sync";
import { notice, Refusal } from "#contract/notices.ts";

const DELIMITERS = ["\t", ",", ";"];
/** What someone types who writes the file by hand. Chinese prose is full of it, so it is the last resort. */
const FULL_WIDTH_COMMA = "，";
const SAMPLE_ROWS = 100;

/** The cells of each row, blank rows included, so that the rows count as they do in Excel. */
export function readCsv(text: string): string[][] {
  const [hint = "", declared] = /^sep=(.)\r?\n/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  try {
    return split(body, declared ?? likeliestDelimiter(body)).map((cells) => cells.map(withoutTextGuard));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(notice("sheet.openQuote", { row: Number(error.records) + 1 }), { cause: error });
  }
}

function split(text: string, delimiter: string, sample?: number): string[][] {
  return parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: sample !== undefined,
    to: sample,
  });
}

/** The one that cuts the most rows into equally many cells, so that a comma in a title or a cell misleads nobody. */
function likeliestDelimiter(text: string): string {
  const scored = DELIMITERS.map((delimiter) => {
    const widths = split(text, delimiter, SAMPLE_ROWS).map((cells) => cells.length);
    const scores = widths.map((width) => (width - 1) * widths.filter((other) => other === width).length);
    return { delimiter, score: Math.max(0, ...scores) };
  });
  const best = scored.reduce((most, each) => (each.score > most.score ? each : most));
  return best.score > 0 ? best.delimiter : FULL_WIDTH_COMMA;
}

/** Other systems export a figure as ="013" or '013, to keep Excel from rounding it. */
function withoutTextGuard(cell: string): string {
  return cell.replace(/^="(.*)"$/, "$1").replace(/^'(?=[\d+])/, "");
}
