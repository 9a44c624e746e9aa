import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge, ModelBadge, RiskBadge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { isPending } from "#contract/common/findings.ts";
import type { Finding, FindingComparison, Version } from "#contract/review/documents/endpoints.ts";
import { findingLink } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";

/** `problems` says why the revised version was not read whole. */
export type Compared = { original: Version; findings: FindingComparison; problems: string[] };

type Shown = Pick<Version, "id" | "revision" | "status">;

/** `was` is the earlier wording, where it differs. */
type Entry = { finding: Finding; of: Pick<Version, "id">; was?: string };

export function Comparison({ original, revised, findings, problems }: Compared & { revised: Shown }): ReactElement {
  const t = useT();
  const title = t(messages.comparison, { original: original.revision, revised: revised.revision });
  if (isPending(revised.status)) {
    return (
      <ListSection id="comparison" title={title} tools={<LiveProgress ids={[revised.id]} />}>
        <p role="status">{t(messages.pending)}</p>
      </ListSection>
    );
  }

  const within =
    (of: Entry["of"]) =>
    (finding: Finding): Entry => ({ finding, of });
  const remaining = findings.remaining.map(({ before, after }): Entry => {
    if (!after) return { finding: before, of: original };
    return { finding: after, of: revised, was: after.quote === before.quote ? undefined : before.quote };
  });
  return (
    <ListSection id="comparison" title={title}>
      {revised.status !== "reviewed" && (
        <Callout tone="fault" className="mb-4">
          <p className="font-bold">{t(messages.incomplete)}</p>
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </Callout>
      )}
      {findings.isUnlike && (
        <Callout tone="fault" className="mb-4">
          <p className="font-bold">{t(messages.unlike)}</p>
          <p>{t(messages.unlikeAdvice)}</p>
        </Callout>
      )}
      {original.status !== "reviewed" && (
        <Callout tone="note" className="mb-4">
          {t(messages.originalIncomplete)}
        </Callout>
      )}
      {findings.unverified.length > 0 && (
        <div className="mb-6">
          <Group
            name="unverified"
            hint={findings.isUnlike ? undefined : t(messages.unverifiedHint)}
            entries={findings.unverified.map(within(original))}
          />
        </div>
      )}
      {revised.status !== "failed" && (
        <div className="grid grid-cols-1 gap-6 xl:grid-cols-3">
          <Group name="remaining" entries={remaining} />
          <Group name="added" entries={findings.added.map(within(revised))} />
          <Group name="gone" hint={t(messages.goneHint)} entries={findings.gone.map(within(original))} />
        </div>
      )}
    </ListSection>
  );
}

type GroupProps = { name: Exclude<keyof FindingComparison, "isUnlike">; hint?: string; entries: readonly Entry[] };

function Group({ name, hint, entries }: GroupProps): ReactElement {
  const t = useT();
  return (
    <section aria-labelledby={name} className="text-sm">
      <h3 id={name} className="border-b-2 border-slate-300 pb-1 text-base font-bold">
        {t(messages[name])} <span className="tabular-nums">{entries.length}</span>
      </h3>
      {entries.length === 0 ? (
        <p className="py-3 text-slate-600">{t(messages.none)}</p>
      ) : (
        <>
          <ul className="divide-y divide-slate-200">
            {entries.map((entry) => (
              <Clause key={entry.finding.id} {...entry} isGone={name === "gone"} />
            ))}
          </ul>
          {hint && <p className="text-xs text-slate-600">{hint}</p>}
        </>
      )}
    </section>
  );
}

function Clause({ finding, of, was, isGone }: Entry & { isGone: boolean }): ReactElement {
  const t = useT();
  const { id, part, location, risk, decision, quote } = finding;
  return (
    <li className="space-y-1.5 py-3 leading-relaxed">
      <div className="space-x-2">
        <Link to={findingLink({ documentId: of.id, part }, id)} lang="zh-CN" className="link font-medium">
          {location}
        </Link>
        {!isGone && decision !== "rejected" && <RiskBadge risk={risk} />}
        {!isGone && <Badge tone={decision === "confirmed" ? "strong" : "plain"}>{t(decisionNames[decision])}</Badge>}
        <ModelBadge source={finding.source} />
      </div>
      <p lang="zh-CN" className={isGone ? "text-slate-600" : undefined}>
        {quote}
      </p>
      {was && (
        <p className="text-slate-600">
          {t(messages.before)}
          <span lang="zh-CN">{was}</span>
        </p>
      )}
    </li>
  );
}
