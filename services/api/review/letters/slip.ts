/** The 审批单: every opinion given on a letter, in order. It stays with the institution that issues the letter. */
import { dayOf, officialDate } from "#contract/common/calendar.ts";
import { type Opinion, stepNames, verdictNames } from "#contract/review/letters/sign-off.ts";
import type { LetterText } from "#contract/review/letters/values.ts";
import { type Cell, label, type Paper, withNestedTitles } from "#contract/review/papers/values.ts";
import { type Conclusion, conclusionNames } from "#contract/review/particulars/values.ts";

export function slipPaper(
  text: LetterText,
  conclusion: Conclusion | null,
  opinions: readonly Opinion[],
  isIssued: boolean,
): Paper {
  const wide = (words: string): Cell => ({ text: words, span: 3 });
  return withNestedTitles({
    title: `${isIssued ? "" : "（草稿）"}审批单（${isIssued ? text.number : text.title}）`,
    author: text.issuer,
    mark: isIssued ? undefined : "草稿，审批尚未完成",
    parts: [
      { type: "title", text: `${text.issuer}\n公平竞争审查审批单` },
      {
        type: "table",
        widths: [2, 3.5, 2, 3.5],
        rows: [
          [label("标题"), wide(text.title)],
          [label("文号"), isIssued ? text.number : "", label("成文日期"), isIssued ? officialDate(text.date) : ""],
          [label("主送"), wide(text.addressee)],
          [label("抄送"), wide(text.copyTo ?? "")],
          [label("审查结论"), wide(conclusion ? conclusionNames[conclusion].zh : "")],
          ...opinions.map((opinion) => opinionRow(opinion, 3)),
        ],
      },
    ],
  });
}

/** `span` is how many columns stand beside the label. */
export function opinionRow({ step, verdict, text, name, isStandIn, at }: Opinion, span = 1): Cell[] {
  const heading = verdict === "withdrawn" ? verdictNames.withdrawn.zh : `${stepNames[step].zh}意见`;
  const words = `${verdict === "returned" ? `【${verdictNames.returned.zh}】` : ""}${text}`;
  const signed = `${name}${isStandIn ? "（代）" : ""}　${officialDate(dayOf(new Date(at)))}`;
  return [label(heading), { text: [words, signed].filter(Boolean).join("\n"), span, lines: 3 }];
}
