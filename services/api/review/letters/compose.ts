/** The first draft of an advice letter. It says no more than people have confirmed, and says what is still open. */

import type { DocumentKind } from "#contract/common/findings.ts";
import { inTitleMarks } from "#contract/common/title-marks.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { StandingWording } from "#contract/review/letters/sign-off-endpoints.ts";
import type { Annex, LetterText } from "#contract/review/letters/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import { exceptionParagraphs } from "#contract/review/particulars/values.ts";
import { chineseNumeral } from "#engine/text/numerals.ts";
import { quoteOf, setOutProblems } from "./problems.ts";

const LEGAL_BASIS: Record<DocumentKind, string[]> = {
  policy: ["《公平竞争审查条例》", "《公平竞争审查条例实施办法》"],
  tender: ["《中华人民共和国招标投标法实施条例》"],
  procurement: ["《中华人民共和国政府采购法实施条例》"],
};

const OPINIONS = {
  faulty: "处内容不符合公平竞争审查有关要求",
  clean: "未发现该文件含有违反公平竞争审查标准的内容",
  open: "本次审查暂不作结论",
};

/** What a draft still says from an earlier state of the review, and that nobody could affirm beside a conclusion. */
export function contradictionIn(body: string, annex: Annex, { findings }: Review): Notice | undefined {
  const confirmed = new Set(findings.filter(({ decision }) => decision === "confirmed").map(quoteOf));
  const untrue = [OPINIONS.open, confirmed.size > 0 ? OPINIONS.clean : OPINIONS.faulty];
  if (untrue.some((opinion) => body.includes(opinion))) return notice("letter.contradictsConclusion");
  const annexed = new Set(annex.map(([, , quote]) => quote));
  // A draft that release 0.1 made quotes the clauses in its body.
  const isListed = (quote: string): boolean => annexed.has(quote) || body.includes(`原文：“${quote}”`);
  const accused = findings.find((finding) => !confirmed.has(quoteOf(finding)) && isListed(quoteOf(finding)));
  return accused && notice("letter.accusesUnconfirmed", { location: accused.location });
}

/** `holder` is the institution that the document belongs to, and `issuer` the one that writes. */
type Setting = { holder: string; issuer: string; date: string; replyBy: string; wording: StandingWording };

/** `substance` is all in the letter that comes from the review. */
export function composeLetter(
  review: Review,
  { holder, issuer, date, replyBy, wording }: Setting,
): { text: LetterText; annex: Annex; substance: string } {
  const { document, particulars } = review;
  const addressee = document.issuer ?? holder;
  const title = inTitleMarks(document.title);
  const confirmed = review.findings.filter(({ decision }) => decision === "confirmed");
  const { count, paragraphs, annex } = setOutProblems(confirmed);
  const exception = particulars.exception
    ? [
        `${count > 0 ? `${chineseNumeral(count + 1)}、` : ""}拟适用例外规定的情况`,
        ...exceptionParagraphs(particulars.exception),
      ]
    : [];
  const laws = LEGAL_BASIS[document.kind ?? "policy"].join("");
  const findings = [
    `依据${laws}等规定，我单位对${title}${document.number ? `（${document.number}）` : ""}进行了公平竞争审查，现函告如下。`,
    conclusionOf(review, confirmed.length, count).join(""),
    ...paragraphs,
    ...exception,
  ].join("\n");
  const sample = document.origin === "sample" ? "（本函依据虚构的示例文件生成，仅供试用。）" : "";
  const text = {
    title: `关于${title}的公平竞争审查建议函`,
    number: "",
    // An office that reviews its own draft does not write to itself.
    addressee: addressee === issuer ? "" : addressee,
    body: [wording.opening + findings, wording.closing, sample].filter(Boolean).join("\n"),
    issuer,
    date,
    contact: wording.contact,
    replyBy: count > 0 && addressee !== issuer ? replyBy : "",
    copyTo: wording.copyTo,
  };
  return { text, annex, substance: JSON.stringify([findings, annex]) };
}

function conclusionOf({ document, findings, particulars }: Review, clauses: number, problems: number): string[] {
  const undecided = findings.filter(({ decision }) => decision === "suspected");
  const checks = undecided.filter(({ source }) => source === "check").length;
  const open = undecided.length - checks;
  const reservations = [
    ...(open > 0 ? [`${problems > 0 ? "另有" : "该文件有"}${open}处疑似问题尚待核实，未列入本函。`] : []),
    ...(checks > 0 ? [`有${checks}项数值或事实尚待核对，不作为问题列入本函。`] : []),
    ...(document.status === "reviewed" ? [] : ["该文件有部分内容未能读取，不在本次审查范围内，需另行审查。"]),
  ];
  if (problems > 0) {
    const saving = particulars.exception ? "依法适用例外规定的内容，不在修改之列。" : "";
    return [
      `经审查，该文件有${clauses}${OPINIONS.faulty}，涉及以下${problems}个问题，具体条款见附件。${saving}`,
      ...reservations,
    ];
  }
  return reservations.length > 0 ? [...reservations, `${OPINIONS.open}。`] : [`经审查，${OPINIONS.clean}。`];
}
