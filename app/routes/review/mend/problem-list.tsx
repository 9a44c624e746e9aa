import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import type { MendingPage, MendingProblem } from "#contract/review/mending/endpoints.ts";
import { ANSWERS } from "#contract/review/mending/values.ts";
import { ButtonForm, KeepForm } from "./answer-forms.tsx";
import { ClauseCard, FindingLink } from "./clause-card.tsx";
import { answerNames, messages } from "./messages.ts";

type Props = { documentId: string; page: MendingPage };

const LIST = "clauses";

export function Tally({ counts }: Pick<MendingPage, "counts">): ReactElement {
  const t = useT();
  const present = ANSWERS.filter((answer) => counts[answer] > 0);
  return (
    <span className="tabular-nums text-slate-700">
      {present.map((answer) => `${t(answerNames[answer])} ${counts[answer]}`).join(" · ")}
    </span>
  );
}

export function ProblemList({ documentId, page }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const turns = [
    { id: page.previousId, rel: "prev", words: messages.previousPage },
    { id: page.nextId, rel: "next", words: messages.nextPage },
  ];
  return (
    <>
      <nav aria-label={t(messages.problems)} className="card px-4 py-2 text-sm print:hidden">
        <ul className="problem-index">
          {page.problems.map((problem) => (
            <li key={problem.key}>
              {problem.isCheck ? <Badge>{t(messages.question)}</Badge> : <RiskBadge risk={problem.risk} />}
              <FindingLink id={problem.firstId} page={page} className="link">
                <span lang="zh-CN">{problem.summary}</span>
              </FindingLink>
              <Tally {...problem} />
            </li>
          ))}
        </ul>
      </nav>
      <div id={LIST} tabIndex={-1} className="space-y-4">
        {page.problems.map((problem) => (
          <ProblemSection key={problem.key} {...{ documentId, page, problem }} />
        ))}
      </div>
      {turns.some(({ id }) => id) && (
        <nav aria-label={t(messages.pages)} className="cluster print:hidden">
          {turns.map(
            ({ id, rel, words }) =>
              id && (
                <Link key={rel} to={address({ finding: id }, LIST)} rel={rel} className="button">
                  {t(words)}
                </Link>
              ),
          )}
        </nav>
      )}
    </>
  );
}

function ProblemSection({ documentId, page, problem }: Props & { problem: MendingProblem }): ReactElement | null {
  const t = useT();
  const { key, version, counts, offers, deletions, findings } = problem;
  const [first] = findings;
  if (!first) return null;
  const subject = { id: documentId, target: key, version, findingId: first.id, about: `heading-${key}` };
  return (
    <section className="space-y-2">
      <div className="space-y-2 rounded-lg border-l-4 border-brand bg-brand-tint px-4 py-3 text-sm">
        <h2 id={subject.about} lang="zh-CN" className="text-base font-bold">
          {problem.summary}
        </h2>
        <p lang="zh-CN">
          <b className="block font-medium">{problem.citation}</b>
          {problem.remedy}
        </p>
        {!page.successorId && (
          <div key={version} className="flex flex-wrap items-start print:hidden">
            <ButtonForm
              intent="accept"
              subject={subject}
              isOffered={offers > 1}
              label={
                t(messages.acceptAll, { offers }) + (deletions > 0 ? t(messages.ofThemDeleted, { deletions }) : "")
              }
            />
            <KeepForm
              subject={subject}
              isOffered={counts.open > 1}
              opener={t(messages.keepAll, { count: counts.open })}
              label={t(messages.keepAllNow)}
            />
            <ButtonForm
              intent="undo"
              subject={subject}
              isOffered={counts.adopted + counts.kept > 1}
              label={t(messages.undoAll)}
            />
          </div>
        )}
      </div>
      {findings.map((card) => (
        <ClauseCard key={card.id} {...{ documentId, card, page }} />
      ))}
    </section>
  );
}
