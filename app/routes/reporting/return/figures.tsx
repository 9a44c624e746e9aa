import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { Card } from "#app/components/card.tsx";
import { formatNumber } from "#app/components/chart/numbers.tsx";
import { common, useT } from "#app/components/words.ts";
import { describedBy, Notes, TextArea, TextField } from "#app/forms/field.tsx";
import { useField } from "#app/forms/form-state.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import {
  cellName,
  columnNames,
  type FigureColumn,
  type Item,
  itemNames,
  returnWords,
} from "#contract/reporting/returns/values.ts";
import { FigureGrid } from "../return-list/figure-grid.tsx";
import { messages } from "./messages.ts";
import { LeavingButton } from "./return-form.tsx";
import { useTypedTotals } from "./row-totals.ts";
import { type Content, SUBMIT } from "./view.ts";

type CellProps = { item: Item; column: FigureColumn; content: Content };

export function Figures({ content, isInForm }: { content: Content; isInForm: boolean }): ReactElement {
  const t = useT();
  return (
    <Card title={t(returnWords.figures)} lead={t(messages.figuresLead)}>
      {isInForm ? (
        <TypedFigures content={content} />
      ) : (
        <>
          <FigureGrid cell={(item, column) => <FiledCell {...{ item, column, content }} />} />
          {(["contact", "explanation"] as const).map(
            (name) =>
              content[name] && (
                <p key={name} className="mt-3 whitespace-pre-line text-sm">
                  <b className="mr-2">{t(returnWords[name])}</b>
                  {content[name]}
                </p>
              ),
          )}
        </>
      )}
    </Card>
  );
}

/** The keys let what is being typed outlive a change to the ledger, and give way only where a newer value was saved. */
function TypedFigures({ content }: { content: Content }): ReactElement {
  const t = useT();
  const { figures, computed, contact, explanation, saved } = content;
  return (
    <>
      {computed.newReviewed.total + computed.existingReviewed.total === 0 && (
        <Callout tone="note" className="mb-3 text-sm">
          {t(messages.noReviews)}
        </Callout>
      )}
      <TypedGrid key={JSON.stringify(figures)} content={content} />
      <p className="mt-2 text-sm text-slate-600">{t(messages.figuresHint)}</p>
      <div className="my-4 grid gap-4 md:grid-cols-3">
        <TextField
          key={`contact ${contact}`}
          name="contact"
          label={t(returnWords.contact)}
          defaultValue={contact}
          isOptional
        />
        <TextArea
          key={`explanation ${explanation}`}
          name="explanation"
          label={t(returnWords.explanation)}
          hint={t(messages.explanationHint)}
          defaultValue={explanation}
          rows={2}
          isOptional
          className="md:col-span-2"
        />
      </div>
      <div className="cluster">
        <button type="submit" className="button">
          {t(common.save)}
        </button>
        <button type="submit" name="next" value={SUBMIT} className="button button-primary">
          {t(messages.saveAndSubmit)}
        </button>
        {saved && (
          <>
            <LeavingButton opens={{ dialog: "refill" }} className="link py-1 text-sm">
              {t(messages.refill)}
            </LeavingButton>
            <span className="text-sm text-slate-600">{t(messages.savedBy, { ...saved, at: minuteOf(saved.at) })}</span>
          </>
        )}
      </div>
    </>
  );
}

function TypedGrid({ content }: { content: Content }): ReactElement {
  const [totals, follow] = useTypedTotals();
  return (
    <div onInput={follow}>
      <FigureGrid
        cell={(item, column) =>
          column === "total" ? (
            <TotalCell {...{ item, column, content }} typed={totals[item]} />
          ) : (
            <TypedCell {...{ item, column, content }} />
          )
        }
      />
    </div>
  );
}

function TotalCell({ typed, ...props }: CellProps & { typed: number | null | undefined }): ReactElement {
  const t = useT();
  const { item, column, content } = props;
  const name = cellName(item, column);
  const { id } = useField(name);
  const error = content.disagreements[name];
  const hint = useComputedNote(props);
  return (
    <>
      <output
        id={id}
        tabIndex={-1}
        aria-describedby={describedBy(id, hint, error)["aria-describedby"]}
        aria-label={`${t(itemNames[item])} / ${t(columnNames[column])}`}
        className="block px-2 py-1 font-bold"
      >
        {typed === null ? t(messages.onSaving) : formatNumber(typed ?? content.figures[item][column])}
      </output>
      <Notes id={id} hint={hint} error={error} />
    </>
  );
}

function useComputedNote({ item, column, content: { figures, computed } }: CellProps): string | undefined {
  const t = useT();
  const figure = computed[item][column];
  return figure === figures[item][column] ? undefined : t(messages.computed, { figure: formatNumber(figure) });
}

function TypedCell(props: CellProps): ReactElement {
  const t = useT();
  const { item, column, content } = props;
  const name = cellName(item, column);
  const { id, sent, error = content.disagreements[name] } = useField(name);
  const hint = useComputedNote(props);
  return (
    <>
      <input
        {...{ id, name }}
        {...describedBy(id, hint, error)}
        aria-label={`${t(itemNames[item])} / ${t(columnNames[column])}`}
        inputMode="numeric"
        autoComplete="off"
        defaultValue={sent?.[0] ?? content.figures[item][column]}
        className="control min-h-0 px-2 py-1 text-right"
      />
      <Notes id={id} hint={hint} error={error} />
    </>
  );
}

function FiledCell(props: CellProps): ReactElement {
  const { item, column, content } = props;
  const note = useComputedNote(props);
  const figure = formatNumber(content.figures[item][column]);
  if (!note) return <>{figure}</>;
  return (
    <>
      <b>{figure}</b>
      <p className="text-slate-600">{note}</p>
    </>
  );
}
