import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { JumpLink } from "#app/components/jump-link.tsx";
import { useT } from "#app/components/words.ts";
import type { Section } from "#contract/review/documents/values.ts";
import { FindingCard } from "./finding-card.tsx";
import { messages } from "./messages.ts";
import { ProblemGroup, ProblemIndex } from "./problem-group.tsx";
import { SetAside } from "./rare-parts.tsx";
import { SelectionForm } from "./selection.tsx";
import { canChange, type View } from "./view.ts";

/** This page's problems, with suspected clauses, checks and what was set aside or deleted each kept apart. */
export function ProblemSections({ record, part, showsText, page }: View): ReactElement {
  const t = useT();
  const address = useAddress();
  const { index, problems, range } = page;
  const countOf = (wanted: Section): number =>
    index.reduce((sum, { section, listed }) => sum + (section === wanted ? listed : 0), 0);
  const hasTicks =
    canChange(record) && problems.flatMap(({ findings }) => findings).filter((each) => !each.isLocked).length > 1;
  const groupsOf = (wanted: Section): ReactElement[] =>
    problems
      .filter(({ section }) => section === wanted)
      .map((problem) => (
        <ProblemGroup key={problem.key} problem={problem} record={record}>
          {problem.findings.map((finding) => (
            <FindingCard
              key={finding.id}
              {...{ finding, problem, record, hasTicks }}
              isBesideText={showsText && finding.part === part}
            />
          ))}
        </ProblemGroup>
      ));
  const [clauses, checks] = [groupsOf("clauses"), groupsOf("checks")];
  const [setAside, deleted] = [groupsOf("set-aside"), groupsOf("deleted")];
  const toChecks = {
    className: "link text-sm print:hidden",
    children: t(messages.checks, { count: countOf("checks") }),
  };

  return (
    <div className="space-y-4">
      {index.length > 1 && range.total > 2 && <ProblemIndex {...page} />}
      {clauses.length > 0 && countOf("checks") > 0 && (
        <div className="flex items-center justify-between">
          <h2 className="font-bold">{t(messages.clauses, { count: countOf("clauses") })}</h2>
          {checks.length > 0 ? (
            <JumpLink target="checks" {...toChecks} />
          ) : (
            <Link to={address({ finding: "checks" }, "checks")} {...toChecks} />
          )}
        </div>
      )}
      {clauses}
      {checks.length > 0 && (
        <div>
          <h2 id="checks" tabIndex={-1} className="font-bold">
            {toChecks.children}
          </h2>
          <p className="text-sm text-slate-600">{t(messages.checksAbout)}</p>
        </div>
      )}
      {checks}
      {setAside.length > 0 && (
        <SetAside record={record} count={countOf("set-aside")}>
          {setAside}
        </SetAside>
      )}
      {deleted.length > 0 && <h2 className="font-bold">{t(messages.deleted, { count: countOf("deleted") })}</h2>}
      {deleted}
      {hasTicks && <SelectionForm documentId={record.id} occasion={problems.map(({ version }) => version).join()} />}
      {(range.previousId || range.nextId) && (
        <nav aria-label={t(messages.pages)} className="flex items-center text-sm">
          <p className="mr-auto tabular-nums text-slate-600">
            {t(messages.range, { first: range.first, last: range.last, total: range.total })}
          </p>
          <Turn to={range.previousId} rel="prev" />
          <Turn to={range.nextId} rel="next" />
        </nav>
      )}
    </div>
  );
}

function Turn({ to, rel }: { to: string | null; rel: "prev" | "next" }): ReactElement | null {
  const t = useT();
  const address = useAddress();
  if (!to) return null;
  return (
    <Link to={address({ finding: to }, "findings")} rel={rel} className="button button-small ml-2 print:hidden">
      {t(rel === "prev" ? messages.previousPage : messages.nextPage)}
    </Link>
  );
}
