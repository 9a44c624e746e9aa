/** Reads questions from the tabs of a sheet, and names each cell that is wrong. */
import { type Column, findTable, type Grid, type TableRow } from "#api/common/sheets/index.ts";
import { faultsOf } from "#contract/fields.ts";
import {
  type QuestionPreview,
  type SolvedQuestion,
  writtenQuestion,
} from "#contract/knowledge/learning/teaching-endpoints.ts";
import { MOST_QUESTIONS, OPTION_LETTERS, type QuestionKind } from "#contract/knowledge/learning/values.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { areTrueAndFalse, lettersIn, solve, truthIn } from "./written-questions.ts";

function optionColumn(letter: string): Column {
  return { headings: [`选项${letter}`, `${letter}选项`, `答案${letter}`, letter, `option ${letter}`] };
}

/** Options stand in a column each, named by their letter, or all together in `options`. */
export const COLUMNS: Readonly<Record<string, Column>> = {
  kind: { headings: ["题型", "题目类型", "试题类型", "类型", "kind", "type"] },
  stem: { headings: ["题干", "题目", "题目内容", "试题", "试题内容", "问题", "question"], isRequired: true },
  ...Object.fromEntries(OPTION_LETTERS.map((letter) => [letter, optionColumn(letter)])),
  options: { headings: ["选项", "备选项", "备选答案", "options"] },
  answer: { headings: ["答案", "正确答案", "参考答案", "标准答案", "正确选项", "answer", "key"], isRequired: true },
  explanation: { headings: ["解析", "答案解析", "题目解析", "试题解析", "解释", "explanation"] },
};

const KIND_WORDS: readonly [QuestionKind, RegExp][] = [
  ["single", /单选|单项|single/i],
  ["multiple", /多选|多项|不定项|multiple/i],
  ["trueOrFalse", /判断|是非|对错|true/i],
];

const LONGEST_QUOTED = 60;

type Row = TableRow<string>;
type CellFault = { column: string; what: Notice };

/** `existing` are the exam's questions, which a sheet that is sent again must not double. */
export function readQuestions(grids: readonly Grid[], existing: readonly SolvedQuestion[]): QuestionPreview {
  const tabs = grids.map((grid) => ({ sheet: grid.name, rows: rowsIn(grid) }));
  const count = tabs.reduce((sum, { rows }) => sum + rows.length, 0);
  // With no questions anywhere, this throws the refusal that says why.
  if (count === 0) findTable(grids, COLUMNS);
  if (count > MOST_QUESTIONS) throw new Refusal(notice("sheet.tooManyRows", { most: MOST_QUESTIONS }));

  const unusedSheets = tabs.filter(({ rows }) => rows.length === 0).map(({ sheet }) => sheet);
  const preview: QuestionPreview = { ready: [], faults: [], unusedSheets };
  const repeats = new Map(existing.map((question) => [identityOf(question), notice("question.alreadyThere")]));
  for (const { sheet, rows } of tabs) {
    for (const { row, cell } of rows) {
      const refuse = ({ column, what }: CellFault): void => {
        const heading = COLUMNS[column]?.headings[0] ?? column;
        preview.faults.push({ sheet, row, column: heading, cell: cell(column).slice(0, LONGEST_QUOTED), what });
      };
      const question = readRow(cell, sheet);
      if (Array.isArray(question)) {
        question.forEach(refuse);
        continue;
      }
      const repeat = repeats.get(identityOf(question));
      if (repeat) refuse({ column: "stem", what: repeat });
      else {
        repeats.set(identityOf(question), notice("question.repeatedRow", { row }));
        preview.ready.push({ ...question, sheet, row });
      }
    }
  }
  return preview;
}

/** Question banks often keep a tab for each kind, beside one of instructions. */
function rowsIn(grid: Grid): Row[] {
  try {
    return findTable([grid], COLUMNS);
  } catch (error) {
    if (error instanceof Refusal && error.notice.key !== "sheet.repeatedColumn") return [];
    throw error;
  }
}

function identityOf({ stem, options }: SolvedQuestion): string {
  return [stem, ...options].join("\0").normalize("NFKC").replace(/\s/g, "");
}

function readRow(cell: Row["cell"], sheet: string): SolvedQuestion | CellFault[] {
  const apart = OPTION_LETTERS.map(cell);
  const isTogether = !apart.some(Boolean) && cell("options") !== "";
  const options = isTogether ? splitOptions(cell("options")) : apart;
  const columnOf = (field: string, option = 0): string =>
    field === "options" && !isTogether ? (OPTION_LETTERS[option] ?? field) : field;

  const { data: written, error } = writtenQuestion.safeParse({
    kind: cell("kind") ? kindIn(cell("kind")) : (kindIn(sheet) ?? likelyKind(options.filter(Boolean), cell("answer"))),
    stem: cell("stem"),
    options,
    answer: cell("answer"),
    explanation: cell("explanation"),
  });
  if (!written) {
    const option = Number(error.issues.find(({ path }) => path[0] === "options")?.path[1] ?? 0);
    return Object.entries(faultsOf(error)).map(([field, what]) => ({ column: columnOf(field, option), what }));
  }
  const question = solve(written);
  if (!("what" in question)) return question;
  const firstBlank = question.what.key === "question.tooFewOptions" ? options.indexOf("") : undefined;
  return [{ column: columnOf(question.field, question.option ?? firstBlank), what: question.what }];
}

/** One to a line, between bars, or run together with their letters: "A.甲 B.乙". */
function splitOptions(text: string): string[] {
  return text
    .split(/[\n|｜]/.test(text) ? /[\n|｜]/ : /[\s;；]+(?=[A-J]\s*[.．、:：])/)
    .map((option) => option.trim())
    .filter(Boolean);
}

/** Undefined for words that name no kind, or several. */
function kindIn(words: string): QuestionKind | undefined {
  const named = KIND_WORDS.filter(([, pattern]) => pattern.test(words.replace(/\s/g, "")));
  return named.length === 1 ? named[0]?.[0] : undefined;
}

function likelyKind(options: readonly string[], answer: string): QuestionKind {
  if (options.length === 0 ? truthIn(answer) !== undefined : areTrueAndFalse(options)) return "trueOrFalse";
  return (lettersIn(answer)?.length ?? 1) > 1 ? "multiple" : "single";
}
