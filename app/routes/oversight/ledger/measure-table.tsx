import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { useField } from "#app/forms/form-state.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { LedgerEntry, LedgerMeasure } from "#contract/oversight/ledgers/endpoints.ts";
import { ledgerNames, STATES_OF } from "#contract/oversight/ledgers/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";
import type { MeasuresPane } from "./view.ts";

type Props = Pick<MeasuresPane, "rows" | "form"> & { isAllTicked: boolean; showsUnit: boolean };

function isOwed({ state }: LedgerMeasure): boolean {
  return STATES_OF.owed.some((owed) => owed === state);
}

export function canTick(row: LedgerMeasure, form: Props["form"]): boolean {
  return form === "answer" ? row.isOwn : form === "check" && !isOwed(row);
}

export function MeasureTable({ rows, form, isAllTicked, showsUnit }: Props): ReactElement {
  const t = useT();
  const { id: fieldId, sent } = useField("itemIds");
  const first = rows.find((row) => canTick(row, form));
  const measure = (row: LedgerMeasure): ReactElement => (
    <div className="flex">
      {form && (
        <input
          // A new entry clears the tick, so that the next answer does not fall on this measure too.
          key={`${isAllTicked} ${row.entries.length}`}
          id={row === first ? fieldId : undefined}
          type="checkbox"
          name="itemIds[]"
          value={row.id}
          defaultChecked={canTick(row, form) && (sent ? sent.includes(row.id) : isAllTicked)}
          disabled={!canTick(row, form)}
          aria-label={t(messages.choose, { name: row.title })}
          className="tick mr-3 print:hidden"
        />
      )}
      <div className="min-w-0">
        {row.review ? (
          <Link to={documentLink(row.review.documentId)} className="font-medium text-brand hover:underline">
            {row.title}
          </Link>
        ) : (
          <span className="font-medium">{row.title}</span>
        )}
        <p className="text-slate-600">
          {[showsUnit && row.unitName, row.number, row.issuedOn].filter(Boolean).join(" · ")}
        </p>
        {row.review && row.review.confirmed > 0 && (
          <p className="font-medium">{t(messages.confirmed, { count: row.review.confirmed })}</p>
        )}
      </div>
    </div>
  );
  const standing = (row: LedgerMeasure): ReactElement => (
    <>
      <Badge tone={isOwed(row) ? "plain" : "brand"}>{t(ledgerNames[row.state])}</Badge>{" "}
      {row.isLate && <Badge tone="fault">{t(ledgerNames.late)}</Badge>}
      {isOwed(row) && row.dueOn && <p className="text-slate-600">{t(messages.due, { day: row.dueOn })}</p>}
    </>
  );
  return (
    <Table
      caption={t(messages.measure)}
      rows={rows}
      columns={[
        { heading: t(messages.measure), className: "w-2/5 min-w-44", cell: measure },
        { heading: t(messages.state), className: "whitespace-nowrap", cell: standing },
        { heading: t(messages.entries), className: "w-2/5 min-w-56", cell: (row) => <Entries {...row} /> },
      ]}
    />
  );
}

/** The latest answer and what followed it are in view, and the earlier entries are folded away. */
function Entries({ entries }: LedgerMeasure): ReactElement {
  const t = useT();
  const latest = Math.max(0, entries.map(({ doneOn }) => doneOn !== null).lastIndexOf(true));
  const line = ({ id, act, reason, doneOn, byName, createdAt }: LedgerEntry): ReactElement => (
    <p key={id} className="whitespace-pre-line">
      <b>{t(ledgerNames[act])}</b> {reason}{" "}
      <span className="text-slate-600">
        {[doneOn && t(messages.done, { day: doneOn }), `${byName} ${dayOf(createdAt)}`].filter(Boolean).join(" · ")}
      </span>
    </p>
  );
  return (
    <>
      {latest > 0 && (
        <details>
          <summary className="link">{t(messages.earlier, { count: latest })}</summary>
          {entries.slice(0, latest).map(line)}
        </details>
      )}
      {entries.length > 0 ? entries.slice(latest).map(line) : "—"}
    </>
  );
}
