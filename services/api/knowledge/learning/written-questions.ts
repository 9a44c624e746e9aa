/** Works out a question's options and key from how people write them. The form and the import share it. */
import type { z } from "zod";
import type { SolvedQuestion, writtenQuestion } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { OPTION_LETTERS, TRUE_OR_FALSE } from "#contract/knowledge/learning/values.ts";
import { type Notice, notice } from "#contract/notices.ts";

type Written = z.output<typeof writtenQuestion>;

/** `option` says which one, where the fault lies in a single option. */
export type QuestionFault = { field: "options" | "answer"; option?: number; what: Notice };

const SAYS_TRUE = /^(对|對|对的|正确|正確|是|√|✓|✔|☑|✅|T|TRUE|Y|YES)$/;
const SAYS_FALSE = /^(错|錯|错的|错误|錯誤|不对|不正确|否|×|✗|✘|✕|✖|❌|X|F|FALSE|N|NO)$/;
/** "A. ", "A、" or "(A)" before an option's text. */
const LABEL = /^(?:[(（]([A-JＡ-Ｊ])[)）]|([A-JＡ-Ｊ])\s*[.．、:：)）])\s*(?=\S)/;

/** Without width, case, spaces, brackets and separators. */
function bare(text: string): string {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s,、;/|+&.。()[\]【】"'“”]|\uFE0F/g, "");
}

/** 0 for true and 1 for false, as in `TRUE_OR_FALSE`. */
export function truthIn(text: string): number | undefined {
  return SAYS_TRUE.test(bare(text)) ? 0 : SAYS_FALSE.test(bare(text)) ? 1 : undefined;
}

export function lettersIn(answer: string): string[] | undefined {
  const letters = bare(answer).replace(/(?<=[A-Z])[和及与](?=[A-Z])/g, "");
  return /^[A-Z]+$/.test(letters) ? [...new Set(letters)].toSorted() : undefined;
}

/** Whether the options only spell out true and false. */
export function areTrueAndFalse(options: readonly string[]): boolean {
  const verdicts = options.map((option) => truthIn(option.replace(LABEL, "")));
  return verdicts.length === 2 && verdicts.includes(0) && verdicts.includes(1);
}

export function solve({ kind, stem, explanation, answer, options: written }: Written): SolvedQuestion | QuestionFault {
  const options = optionsIn(written);
  if ("what" in options) return options;

  if (kind === "trueOrFalse") {
    if (options.length > 0 && !areTrueAndFalse(options))
      return { field: "options", what: notice("question.needlessOptions") };
    // A letter means something only where the options say which of the two comes first.
    const named = options.find((_, index) => OPTION_LETTERS[index] === bare(answer));
    const verdict = truthIn(named ?? answer);
    if (verdict === undefined) return { field: "answer", what: notice("question.notTrueOrFalse") };
    return { kind, stem, explanation, options: [...TRUE_OR_FALSE], key: [verdict] };
  }

  if (options.length < 2) return { field: "options", what: notice("question.tooFewOptions") };
  const key = keyIn(answer, options);
  if (!Array.isArray(key)) return { field: "answer", what: key };
  if (kind === "single" && key.length > 1) return { field: "answer", what: notice("question.oneAnswerOnly") };
  return { kind, stem, explanation, options, key };
}

function optionsIn(written: readonly string[]): string[] | QuestionFault {
  const given = written.slice(0, written.findLastIndex(Boolean) + 1);
  // One option may well begin like a label, as "A、B 两家企业" does. They are labels if every option has one, or if
  // they are the "A. " that the editor shows, among which an author may have added a line without.
  const areLabelled =
    given.every((text) => !text || LABEL.test(text)) || given.filter((text) => /^[A-J]\. /.test(text)).length > 1;
  const options = areLabelled ? given.map((text) => text.replace(LABEL, "")) : given;
  for (const [option, text] of options.entries()) {
    const letter = OPTION_LETTERS[option] ?? "";
    const fault = (key: `question.${"blank" | "repeated" | "mislabelled"}Option`): QuestionFault => ({
      field: "options",
      option,
      what: notice(key, { letter }),
    });
    if (!text) return fault("question.blankOption");
    const [, bracketed, plain] = LABEL.exec(given[option] ?? "") ?? [];
    if (areLabelled && bare(bracketed ?? plain ?? letter) !== letter) return fault("question.mislabelledOption");
    if (options.indexOf(text) < option) return fault("question.repeatedOption");
  }
  return options;
}

function keyIn(answer: string, options: readonly string[]): number[] | Notice {
  const letters = lettersIn(answer);
  if (!letters) {
    // Some lists give the right option's own words.
    const quoted = options.indexOf(answer.replace(LABEL, ""));
    return quoted < 0 || /^\d+$/.test(answer) ? notice("question.notLetters") : [quoted];
  }
  const known: readonly string[] = OPTION_LETTERS.slice(0, options.length);
  const letter = letters.find((each) => !known.includes(each));
  return letter ? notice("question.noSuchOption", { letter }) : letters.map((each) => known.indexOf(each));
}
