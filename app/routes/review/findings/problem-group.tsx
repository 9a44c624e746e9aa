import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { JumpLink } from "#app/components/jump-link.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { DECISIONS } from "#contract/common/findings.ts";
import type { ProblemLine, ShownProblem } from "#contract/review/documents/finding-endpoints.ts";
import { DecisionButtons } from "./decision-buttons.tsx";
import { messages } from "./messages.ts";
import { canChange, problemAnchor, type View } from "./view.ts";

/** Every problem in a line, whichever page its findings are on. */
export function ProblemIndex({ index, problems }: Pick<View["page"], "index" | "problems">): ReactElement {
  const t = useT();
  const address = useAddress();
  return (
    <nav aria-label={t(messages.problems)} className="card px-4 py-2 text-sm print:hidden">
      <ul className="problem-index">
        {index.map((line) => {
          const anchor = problemAnchor(line.key);
          const link = { lang: "zh-CN", className: "link", children: line.summary };
          const beginsHere = problems.some(({ findings }) => findings[0]?.id === line.firstId);
          return (
            <li key={line.key}>
              <ProblemRisk {...line} />
              {beginsHere ? (
                <JumpLink target={anchor} {...link} />
              ) : (
                <Link to={address({ finding: line.firstId }, anchor)} {...link} />
              )}
              {line.section === "checks" && <Badge>{t(messages.check)}</Badge>}
              <Tally {...line} />
            </li>
          );
        })}
      </ul>
    </nav>
  );
}

function ProblemRisk({ risk }: Pick<ProblemLine, "risk">): ReactElement {
  const t = useT();
  return risk ? <RiskBadge risk={risk} /> : <Badge tone="brand">{t(messages.question)}</Badge>;
}

function Tally({ counts }: Pick<ProblemLine, "counts">): ReactElement {
  const t = useT();
  const present = DECISIONS.filter((decision) => counts[decision] > 0);
  return (
    <span className="whitespace-nowrap tabular-nums text-slate-700">
      {present.map((decision) => `${t(decisionNames[decision])} ${counts[decision]}`).join(" · ")}
    </span>
  );
}

type Props = { problem: ShownProblem } & Pick<View, "record">;

/** What a problem's findings share, said once above their cards. */
export function ProblemGroup({ problem, record, children }: Props & { children: ReactNode }): ReactElement {
  const t = useT();
  const { key, number, standard, remedy, listed, findings, section } = problem;
  const isDecidable = canChange(record) && (section === "clauses" || section === "checks");
  return (
    <div className="space-y-2">
      <div
        id={problemAnchor(key)}
        data-stop
        data-lone={!isGroup(problem) || undefined}
        tabIndex={-1}
        className="scroll-my-1 space-y-2 rounded-lg border-l-4 border-brand bg-brand-tint px-4 py-3 text-sm"
      >
        <h3 id={`heading-${key}`} className="text-base font-bold">
          {t(messages.problem, { number })}
          <span lang="zh-CN">{standard.summary}</span>
        </h3>
        <p lang="zh-CN">
          <b className="font-medium">{standard.citation}</b>
          {standard.text && <span className="block text-slate-700">“{standard.text}”</span>}
        </p>
        {remedy && (
          <p lang="zh-CN" className="whitespace-pre-line">
            {remedy}
          </p>
        )}
        <p className="space-x-3">
          <ProblemRisk {...problem} />
          <Tally {...problem} />
          {findings.length < listed && <b>{t(messages.someHere, { here: findings.length, listed })}</b>}
        </p>
        {isDecidable && <ProblemForm key={problem.version} problem={problem} record={record} />}
      </div>
      {children}
    </div>
  );
}

function isGroup({ counts }: ProblemLine): boolean {
  return counts.suspected + counts.confirmed + counts.rejected > 1;
}

/** A filter that hides the findings that a button would change hides the button too. */
function ProblemForm({ problem, record }: Props): ReactElement | null {
  const t = useT();
  const show = useSearchParams()[0].get("show");
  const { key, version, counts, undoable, next } = problem;
  const wasRefused = useRejection(key) !== undefined;
  const count = !show || show === "suspected" ? counts.suspected : 0;
  const canUndo = !show && count === 0 && undoable > 1;
  if (!wasRefused && !(isGroup(problem) && (count > 0 || canUndo))) return null;
  const goOn = next && count > 0 ? { nextId: next.findingId, nextProblem: next.key } : undefined;
  const stay = canUndo ? { nextId: problem.firstId, nextProblem: key } : undefined;
  return (
    <PostForm
      intent="decideProblem"
      id={key}
      hidden={{ id: record.id, problem: key, version, ...goOn, ...stay }}
      className="print:hidden"
    >
      <DecisionButtons
        confirm={count > 0 && t(messages.confirmAll, { count })}
        undo={canUndo && t(messages.undoAll, { count: undoable })}
        reject={count > 0 && t(messages.rejectAll, { count })}
        rejectNow={t(messages.rejectAllNow)}
        about={`heading-${key}`}
      />
    </PostForm>
  );
}
