/** The views that only the supervisor has. */
import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { LedgerRecord, LedgerUnit } from "#contract/oversight/ledgers/endpoints.ts";
import { ledgerLink, ledgerNames, UNIT_FIGURES } from "#contract/oversight/ledgers/values.ts";
import { messages } from "./messages.ts";

type Props = { ledger: LedgerRecord };

export function Units({ ledger, rows, total, pageNum }: Props & ListData<LedgerUnit>): ReactElement {
  const t = useT();
  const figures = (["all", ...UNIT_FIGURES] as const).map(
    (figure): Column<LedgerUnit> => ({
      heading: t(ledgerNames[figure]),
      cell: ({ id, counts }) =>
        counts[figure] > 0 ? (
          <Link
            to={`${ledgerLink(ledger.id)}&tab=measures&unitId=${id}${figure === "all" ? "" : `&state=${figure}`}`}
            className="link"
          >
            {counts[figure]}
          </Link>
        ) : (
          0
        ),
    }),
  );
  const unit: Column<LedgerUnit> = {
    heading: t(messages.unit),
    className: "min-w-44",
    cell: ({ name, counts, hasStaff }) => (
      <>
        {name} {counts.late > 0 && <Badge tone="fault">{t(ledgerNames.late)}</Badge>}
        {!hasStaff && <p className="text-fault">{t(messages.noStaff)}</p>}
      </>
    ),
  };
  const remind = ledger.dueOn && !ledger.isClosed && ledger.counts.owed > 0 && (
    <PostForm intent="remind" hidden={{ id: ledger.id }}>
      <button type="submit" className="button">
        {t(messages.remind)}
      </button>
    </PostForm>
  );
  return (
    <ListSection id="units" title={t(messages.units)} tools={remind}>
      <Table caption={t(messages.unit)} rows={rows} columns={[unit, ...figures]} />
      <Paging list="units" total={total} pageNum={pageNum} />
    </ListSection>
  );
}

export function Sample({ ledger: { id, counts, samples, isClosed } }: Props): ReactElement {
  const t = useT();
  const count = counts.keep - counts.sampled - counts.upheld;
  return (
    <ListSection id="sample" title={t(messages.sample)}>
      <p>
        {t(messages.sampleLead, { count })}{" "}
        <Link to={`${ledgerLink(id)}&tab=measures&state=sampled`} className="link">
          {t(ledgerNames.sampled)} ({counts.sampled})
        </Link>
      </p>
      {count > 0 && !isClosed && (
        <PostForm intent="draw" hidden={{ id }} className="mt-4 max-w-xs space-y-4">
          <TextField name="size" inputMode="numeric" label={t(messages.size)} />
          <TextField name="seed" label={t(messages.seed)} isOptional />
          <button type="submit" className="button button-primary">
            {t(messages.draw)}
          </button>
        </PostForm>
      )}
      <p className="mt-4 whitespace-pre-line text-sm text-slate-600">
        {samples.map((sample) => t(messages.drawn, sample)).join("\n")}
      </p>
    </ListSection>
  );
}

export function Terms({ ledger, usualDueOn }: Props & { usualDueOn: string }): ReactElement {
  const t = useT();
  const { id, dueOn, note, isClosed } = ledger;
  return (
    <ListSection id="terms" title={t(messages.terms)}>
      <p>{t(messages.issueLead)}</p>
      {!isClosed && (
        <PostForm intent="issue" hidden={{ id }} className="mt-4 max-w-xl space-y-4">
          <TextField name="dueOn" type="date" label={t(messages.dueOn)} defaultValue={dueOn ?? usualDueOn} />
          <TextArea name="note" label={t(messages.note)} defaultValue={note} isOptional />
          <button type="submit" className="button button-primary">
            {t(dueOn ? common.save : messages.issue)}
          </button>
        </PostForm>
      )}
    </ListSection>
  );
}
