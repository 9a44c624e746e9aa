import { Link, useNavigate, useSearchParams } from "@remix-run/react";
import type { MouseEvent, ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { Tabs } from "#app/components/tabs.tsx";
import { common, useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { DECISIONS, QUOTE_LENGTH } from "#contract/common/findings.ts";
import { Citation } from "./finding-card.tsx";
import { messages } from "./messages.ts";
import { ProblemSections } from "./problem-sections.tsx";
import { Shortcuts } from "./shortcuts.tsx";
import { canChange, type View } from "./view.ts";

export function FindingList(view: View): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const { record, page, showsText } = view;
  const show = DECISIONS.find((decision) => decision === search.get("show"));
  const total = DECISIONS.reduce((sum, decision) => sum + record.counts[decision], 0);
  const tabs = [undefined, ...DECISIONS].map((decision) => ({
    to: address({ show: decision, finding: undefined }),
    label: decision
      ? `${t(decisionNames[decision])} ${record.counts[decision]}`
      : `${t(common.all)} ${total - page.deleted}`,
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
        <h2 id="findings" tabIndex={-1} className="mr-auto text-lg font-bold">
          {t(messages.findings)}
        </h2>
        {!showsText && (
          <Link to={address({ view: "text" }, "text")} className="button button-small mr-2 print:hidden">
            {t(messages.fullText)}
          </Link>
        )}
        {canChange(record) && <AddFindingLink />}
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
      {total > 0 && record.counts.suspected === 0 && canChange(record) && (
        <Callout tone="note" className="mb-4 text-sm print:hidden">
          {t(messages.allDecided)}
        </Callout>
      )}
      {page.range.total > 0 ? (
        <>
          <Shortcuts canDecide={canChange(record)} />
          <ProblemSections {...view} />
        </>
      ) : (
        <EmptyState icon="review" title={t(emptyTitle)}>
          {t(emptyAdvice)}
        </EmptyState>
      )}
      <div className="mt-3 space-y-3">
        {record.kind !== "policy" && (
          <Link to={`/tender?id=${record.id}`} className="link block text-sm print:hidden">
            {t(messages.wholeChecklist)}
          </Link>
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
