/** Runs the checks, and turns each failure into a finding. */
import { type CheckResult, FIGURE_CHECKS, type FigureCheck } from "#contract/common/tender.ts";
import type { Finding } from "../finding.ts";
import { longEnough, quotable } from "../quote.ts";
import { findStandard } from "../standards/index.ts";
import { type Check, notApplicable, notFound, type Outcome, type Place, type Tender } from "./checks/check.ts";
import { CHECKS } from "./checks/index.ts";

type Failure = Extract<Outcome, { status: "failed" }>;

/** One failure fails a point, and one doubt keeps it from passing. */
const PRECEDENCE = ["failed", "not-found", "passed", "not-applicable"] as const;
const MOST_FINDINGS = 10;
const MOST_DETAILS = 3;
/** Scores that are not quantified, a qualification that is also scored, and a bidder's size. */
const FACTOR_RULES = ["unquantified-score", "vague-grades", "qualification-scored", "bidder-size"];
/** These rules find by its words what a check finds by its figures. */
const SAME_AS_CHECK = ["bond-restriction"];

/** The checklist, and the rules' findings with those of the checks among them, in the text's order. */
export function checkFigures(
  tender: Tender,
  suspected: readonly Finding[],
): { checklist: CheckResult[]; findings: Finding[] } {
  const failures: Finding[] = [];
  const checklist = FIGURE_CHECKS.map((check): CheckResult => {
    if (check === "scoring-factors") return scoringFactors(suspected);
    const outcomes = outcomesOf(CHECKS[check], tender);
    const status = PRECEDENCE.find((each) => outcomes.some((outcome) => outcome.status === each)) ?? "not-found";
    const telling = outcomes.filter((outcome) => outcome.status === status).slice(0, MOST_FINDINGS);
    const found = telling.flatMap((outcome) => (outcome.status === "failed" ? findingOf(check, outcome, tender) : []));
    const distinct = found.filter(
      (finding, index) =>
        found.findIndex(({ start, standard }) => start === finding.start && standard === finding.standard) === index,
    );
    failures.push(...distinct);
    const detail = [...new Set(telling.map((outcome) => outcome.detail))].slice(0, MOST_DETAILS).join("");
    const starts =
      status === "failed"
        ? distinct.map(({ start }) => start)
        : telling.flatMap(({ place }) => place?.line.start ?? []).slice(0, 1);
    return { check, status, detail, starts };
  });
  const isRepeated = ({ rule, start, end }: Finding): boolean =>
    SAME_AS_CHECK.includes(rule ?? "") && failures.some((failure) => failure.start < end && start < failure.end);
  const findings = [...suspected.filter((finding) => !isRepeated(finding)), ...failures];
  return { checklist, findings: findings.sort((a, b) => a.start - b.start) };
}

function outcomesOf(check: Check, tender: Tender): Outcome[] {
  const standard = check.standards[tender.regime];
  if (standard) return check.run(tender, standard);
  return tender.regime === "procurement" && tender.facts.method === null
    ? [notFound("未能确定采购方式，而该项的限额因方式而异。")]
    : [notApplicable("本项目适用的法律和采购方式对此没有全国统一的规定。")];
}

/** Rules miss some wordings, so their silence passes nothing. */
function scoringFactors(suspected: readonly Finding[]): CheckResult {
  const starts = suspected
    .filter(({ rule, source }) => source === "rule" && FACTOR_RULES.includes(rule ?? ""))
    .map(({ start }) => start);
  return starts.length > 0
    ? {
        check: "scoring-factors",
        status: "failed",
        detail: `有${starts.length}处疑似条款涉及评分未量化、资格条件计分或规模条件。`,
        starts,
      }
    : {
        check: "scoring-factors",
        status: "not-found",
        detail: "未发现评分未量化、资格条件计分或规模条件，仍请对照评分表核对。",
        starts,
      };
}

function findingOf(
  check: FigureCheck,
  { place, detail, standard, suggestion, mend }: Failure,
  { source, statements }: Tender,
): Finding[] {
  // A breach that rests only on corrected facts is pinned to the opening of the text.
  const at: Place | undefined = place ?? statements[0];
  if (!at) return [];
  const { start, end } = quotable(longEnough(at.line, source), source);
  const quote = source.slice(start, end);
  const isMendable = mend !== undefined && quote.split(mend.figure).length === 2;
  return [
    {
      start,
      end,
      quote,
      location: at.location,
      standard,
      furtherStandards: [],
      category: findStandard(standard)?.category ?? "procurement",
      risk: "medium",
      reason: detail,
      suggestion,
      rewrite: isMendable ? quote.replace(mend.figure, mend.lawful) : null,
      source: "check",
      rule: check,
    },
  ];
}
