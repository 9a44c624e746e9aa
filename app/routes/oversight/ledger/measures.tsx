import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { daysAfter } from "#contract/common/calendar.ts";
import type { LedgerRecord } from "#contract/oversight/ledgers/endpoints.ts";
import { ANSWERS, LEDGER_FIGURES, ledgerNames, VERDICTS } from "#contract/oversight/ledgers/values.ts";
import { canTick, MeasureTable } from "./measure-table.tsx";
import { messages } from "./messages.ts";
import type { MeasuresPane } from "./view.ts";

/** No rule sets this, so it only fills in the form. */
const USUAL_DAYS_TO_ANSWER_AGAIN = 10;

export function Measures({ ledger, ...pane }: MeasuresPane & { ledger: LedgerRecord }): ReactElement {
  const t = useT();
  const address = useAddress();
  const optionsOf = useOptions();
  const [search] = useSearchParams();
  const { rows, total, pageNum, errors, isFiltered, today } = pane;
  const unitId = search.get("unitId");
  const isAllTicked = search.has("ticked");
  const form = rows.some((row) => canTick(row, pane.form)) ? pane.form : null;
  const other = pane.form === "answer" ? "check" : "answer";
  const list = (
    <>
      {rows.length > 0 ? (
        <MeasureTable rows={rows} form={form} isAllTicked={isAllTicked} showsUnit={ledger.isSupervisor} />
      ) : (
        <EmptyState title={t(messages.noMeasures)}>{t(messages.noMeasuresAdvice)}</EmptyState>
      )}
      <Paging list="measures" total={total} pageNum={pageNum} />
    </>
  );
  const otherForm = pane.form && ledger.isSupervisor && rows.some((row) => canTick(row, other)) && (
    <Link to={address({ form: other, ticked: undefined }, "measures")} className="link text-sm">
      {t(other === "answer" ? messages.toAnswering : messages.toChecking)}
    </Link>
  );
  return (
    <ListSection id="measures" title={t(messages.measures)} tools={otherForm}>
      <FilterForm list="measures" errors={errors} isFiltered={isFiltered} keep={{ id: ledger.id, tab: "measures" }}>
        {unitId && <input type="hidden" name="unitId" value={unitId} />}
        <TextField name="keyword" type="search" label={t(messages.keyword)} />
        <Select
          name="state"
          label={t(messages.state)}
          options={[{ value: "", label: t(common.all) }, ...optionsOf(LEDGER_FIGURES, ledgerNames)]}
        />
      </FilterForm>
      {form ? (
        <PostForm key={form} intent={form} hidden={{ id: ledger.id }}>
          <p className="mb-2 text-sm print:hidden">
            <Link to={address({ ticked: isAllTicked ? undefined : "all" }, "measures")} className="link">
              {t(isAllTicked ? messages.tickNone : messages.tickAll)}
            </Link>
          </p>
          {list}
          <div className="mt-4 space-y-4 rounded border border-slate-200 bg-slate-50 p-4 text-sm print:hidden">
            <h3 className="text-base font-bold">{t(messages[`${form}Title`])}</h3>
            {form === "answer" ? <AnswerFields today={today} /> : <CheckFields today={today} />}
            <button type="submit" className="button button-primary">
              {t(messages[form])}
            </button>
          </div>
        </PostForm>
      ) : (
        list
      )}
    </ListSection>
  );
}

function AnswerFields({ today }: { today: string }): ReactElement {
  const t = useT();
  return (
    <>
      <Choices name="answer" label={t(messages.state)} options={useOptions()(ANSWERS, ledgerNames)} />
      <TextArea name="reason" rows={2} label={t(messages.reason)} hint={t(messages.answerHint)} />
      <TextField
        name="doneOn"
        type="date"
        max={today}
        label={t(messages.doneOn)}
        hint={t(messages.doneOnHint)}
        className="max-w-sm"
      />
    </>
  );
}

function CheckFields({ today }: { today: string }): ReactElement {
  const t = useT();
  return (
    <>
      <Choices name="verdict" label={t(messages.verdict)} options={useOptions()(VERDICTS, ledgerNames)} />
      <TextArea name="reason" rows={2} label={t(messages.reason)} hint={t(messages.checkHint)} />
      <TextField
        name="dueOn"
        type="date"
        label={t(messages.dueAgainOn)}
        hint={t(messages.dueAgainHint)}
        defaultValue={daysAfter(today, USUAL_DAYS_TO_ANSWER_AGAIN)}
        className="max-w-sm"
      />
    </>
  );
}
