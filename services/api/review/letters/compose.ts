/** The first draft of an advice letter. It says no more than people have confirmed, and says what is still open. */

import type { DocumentKind } from "#contract/common/findings.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Finding } from "#contract/review/documents/endpoints.ts";
import type { LetterText } from "#contract/review/letters/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import { exceptionParagraphs } from "#contract/review/particulars/values.ts";
import { chineseNumeral } from "#engine/text/numerals.ts";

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

/** What a body still says from an earlier state of the review, and that nobody could affirm beside a conclusion. */
export function contradictionIn(body: string, { findings }: Review): Notice | undefined {
  const confirmed = new Set(findings.filter(({ decision }) => decision === "confirmed").map(quotationOf));
  const accused = findings.find(
    (finding) => !confirmed.has(quotationOf(finding)) && body.includes(quotationOf(finding)),
  );
  if (accused) return notice("letter.accusesUnconfirmed", { location: accused.location });
  const untrue = [OPINIONS.open, confirmed.size > 0 ? OPINIONS.clean : OPINIONS.faulty];
  return untrue.some((opinion) => body.includes(opinion)) ? notice("letter.contradictsConclusion") : undefined;
}

/** `holder` is the institution that the document belongs to, and `issuer` the one that writes. */
export function composeLetter(review: Review, holder: string, issuer: string, date: string): LetterText {
  const { document } = review;
  const addressee = document.issuer ?? holder;
  return {
    title: `关于${titled(document.title)}的公平竞争审查建议函`,
    number: "",
    // An office that reviews its own draft does not write to itself.
    addressee: addressee === issuer ? "" : addressee,
    body: composeBody(review),
    issuer,
    date,
  };
}

function composeBody(review: Review): string {
  const { document, particulars } = review;
  const confirmed = review.findings.filter(({ decision }) => decision === "confirmed");
  const sections: [heading: string, paragraphs: string[]][] = [
    ["审查依据", [`${lawsOf(review, confirmed).join("")}等有关规定。`]],
    ["发现的问题及修改建议", confirmed.flatMap(problemParagraphs)],
    ["拟适用例外规定的情况", particulars.exception ? exceptionParagraphs(particulars.exception) : []],
    ["审查意见", conclusionOf(review, confirmed.length)],
  ];
  return [
    ...(document.origin === "sample" ? ["（本函依据虚构的示例文件生成，仅供试用。）"] : []),
    `我单位对${titled(document.title)}${document.number ? `（${document.number}）` : ""}进行了公平竞争审查，现将有关意见函告如下。`,
    ...sections
      .filter(([, paragraphs]) => paragraphs.length > 0)
      .flatMap(([heading, paragraphs], index) => [`${chineseNumeral(index + 1)}、${heading}`, ...paragraphs]),
  ].join("\n");
}

function lawsOf({ document }: Review, confirmed: readonly Finding[]): string[] {
  const cited = confirmed.flatMap(({ standard, furtherStandards }) => [standard, ...furtherStandards]);
  const instruments = cited.flatMap(({ citation }) => /《.+》/.exec(citation) ?? []);
  return [...new Set([...LEGAL_BASIS[document.kind ?? "policy"], ...instruments])];
}

function problemParagraphs(finding: Finding, index: number): string[] {
  const cite = ({ citation, summary, text }: CitedStandard): string =>
    text ? `${citation}规定“${text.replace(/\n|[；。]$/g, "")}”` : `${citation}（${summary.replace(/。$/, "")}）`;
  return [
    `（${chineseNumeral(index + 1)}）关于${finding.location}`,
    quotationOf(finding),
    `审查标准：${[finding.standard, ...finding.furtherStandards].map(cite).join("；")}。`,
    `理由：${finding.reason}`,
    ...(finding.suggestion ? [`修改建议：${finding.suggestion}`] : []),
  ];
}

function quotationOf({ quote }: Finding): string {
  return `原文：“${quote.replaceAll("\n", "")}”`;
}

function conclusionOf({ document, findings, particulars }: Review, problems: number): string[] {
  const undecided = findings.filter(({ decision }) => decision === "suspected");
  const checks = undecided.filter(({ source }) => source === "check").length;
  const open = undecided.length - checks;
  const reservations = [
    ...(open > 0 ? [`${problems > 0 ? "另有" : "该文件有"}${open}处疑似问题尚待核实，未列入本函。`] : []),
    ...(checks > 0 ? [`有${checks}项数值或事实尚待核对，不作为问题列入本函。`] : []),
    ...(document.status === "reviewed" ? [] : ["该文件有部分内容未能读取，不在本次审查范围内，需另行审查。"]),
  ];
  if (problems > 0) {
    const remedy =
      document.stage === "draft" ? "建议按上述意见修改后再行出台" : "建议按上述意见及时修改，或者停止执行相关内容";
    const saving = particulars.exception ? "除依法适用例外规定的内容外，" : "";
    return [`经审查，该文件有${problems}${OPINIONS.faulty}，${saving}${remedy}。`, ...reservations];
  }
  return reservations.length > 0 ? [...reservations, `${OPINIONS.open}。`] : [`经审查，${OPINIONS.clean}。`];
}

/** A title inside a title takes single marks. */
function titled(title: string): string {
  const bare = /^《([^《》]*)》$/.exec(title)?.[1] ?? title;
  return `《${bare.replaceAll("《", "〈").replaceAll("》", "〉")}》`;
}
