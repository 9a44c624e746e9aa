import { Link, useNavigate, useSearchParams } from "@remix-run/react";
import type { MouseEvent, ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { JumpLink } from "#app/components/jump-link.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { Tabs } from "#app/components/tabs.tsx";
import { common, useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { DECISIONS, QUOTE_LENGTH } from "#contract/common/findings.ts";
import type { FindingWithHistory } from "#contract/review/documents/endpoints.ts";
import { Citation, FindingCard } from "./finding-card.tsx";
import { SetAsideGroup } from "./finding-library.tsx";
import { messages } from "./messages.ts";
import { Shortcuts } from "./shortcuts.tsx";
import type { View } from "./view.ts";

export function FindingList({ record, part, findings }: View): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const show = DECISIONS.find((decision) => decision === search.get("show"));
  const shown = findings.filter(({ decision }) => !show || decision === show);
  const setAside = shown.filter(({ exemption }) => exemption === "set-aside");
  const listed = shown.filter((finding) => !setAside.includes(finding));
  const clauses = listed.filter(({ source }) => source !== "check");
  const checks = listed.filter(({ source }) => source === "check");
  const cardOf = (finding: FindingWithHistory): ReactElement => (
    <FindingCard key={finding.id} finding={finding} record={record} />
  );
  const total = DECISIONS.reduce((sum, decision) => sum + record.counts[decision], 0);
  const canChange = record.canDecide && !record.frozen;
  const tabs = [undefined, ...DECISIONS].map((decision) => ({
    to: address({ show: decision }),
    label: decision ? `${t(decisionNames[decision])} ${record.counts[decision]}` : `${t(common.all)} ${total}`,
    isCurrent: decision === show,
  }));
  const [emptyTitle, emptyAdvice] =
    total > 0
      ? [messages.nothingHere, messages.nothingHereAdvice]
      : record.risk === "none"
        ? [messages.nothingFound, messages.nothingFoundAdvice]
        : [messages.nothingInWhatWasRead, messages.readTheRest];

  return (
    <>
      <div className="flex items-center justify-between">
        <h2 id="findings" tabIndex={-1} className="text-lg font-bold">
          {t(messages.findings)}
        </h2>
        {canChange && <AddFindingLink />}
      </div>
      {record.frozen && (
        <Callout tone="note" className="my-2 text-sm print:hidden">
          {record.frozen}
        </Callout>
      )}
      {!record.concernsBusiness && (
        <Callout tone="note" className="my-2 text-sm">
          {t(messages.notAboutBusiness)}
        </Callout>
      )}
      {total > 0 && (
        <div className="text-sm print:hidden">
          <Tabs label={t(messages.show)} tabs={tabs} />
        </div>
      )}
      {shown.length > 0 && <Shortcuts canDecide={canChange} />}
      {shown.length === 0 && (
        <EmptyState icon="review" title={t(emptyTitle)}>
          {t(emptyAdvice)}
        </EmptyState>
      )}
      <div className="space-y-3">
        {checks.length > 0 && clauses.length > 0 && (
          <div className="flex items-center justify-between">
            <h3 className="font-bold">{t(messages.clauses, { count: clauses.length })}</h3>
            <JumpLink target="checks" className="link text-sm print:hidden">
              {t(messages.checks, { count: checks.length })}
            </JumpLink>
          </div>
        )}
        {clauses.map(cardOf)}
        {checks.length > 0 && (
          <div>
            <h3 id="checks" tabIndex={-1} className="font-bold">
              {t(messages.checks, { count: checks.length })}
            </h3>
            <p className="text-sm text-slate-600">{t(messages.checksAbout)}</p>
          </div>
        )}
        {checks.map(cardOf)}
        {record.kind !== "policy" && (
          <Link to={`/tender?id=${record.id}`} className="link block text-sm print:hidden">
            {t(messages.wholeChecklist)}
          </Link>
        )}
        {setAside.length > 0 && (
          <SetAsideGroup record={record} part={part} count={setAside.length}>
            {setAside.map(cardOf)}
          </SetAsideGroup>
        )}
        {record.leftToReviewer.length > 0 && (
          <details open={record.risk === "none"} className="card px-4 py-3 text-sm">
            <summary className="font-medium">
              {t(messages.leftToReviewer, { count: record.leftToReviewer.length })}
            </summary>
            <div className="mt-2 space-y-2">
              {record.leftToReviewer.map((standard) => (
                <Citation key={standard.id} standard={standard} />
              ))}
            </div>
          </details>
        )}
        {record.engineVersion && record.analysedAt && (
          <p className="text-xs text-slate-600">
            {t(messages.engine, { version: record.engineVersion, time: minuteOf(record.analysedAt) })}
          </p>
        )}
      </div>
    </>
  );
}

function AddFindingLink(): ReactElement {
  const t = useT();
  const address = useAddress();
  const navigate = useNavigate();

  // What is selected in the text travels in the history's state, so that a document's words stay out of URLs and logs.
  function openWithSelection(event: MouseEvent): void {
    const selection = window.getSelection();
    if (!selection?.anchorNode || !document.getElementById("text")?.contains(selection.anchorNode)) return;
    event.preventDefault();
    navigate(address({ dialog: "add" }), {
      state: selection.toString().trim().slice(0, QUOTE_LENGTH.max),
      preventScrollReset: true,
    });
  }

  return (
    <Link
      to={address({ dialog: "add" })}
      preventScrollReset
      onClick={openWithSelection}
      className="button button-small print:hidden"
    >
      <Icon name="plus" size="h-4 w-4" />
      {t(messages.add)}
    </Link>
  );
}
