import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Card } from "#app/components/card.tsx";
import { formatNumber } from "#app/components/chart/numbers.tsx";
import { common, useSay } from "#app/components/words.ts";
import { describedBy, Notes, TextArea, TextField } from "#app/forms/field.tsx";
import { useField } from "#app/forms/form-state.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { minuteOf } from "#contract/values/calendar.ts";
import {
  cellName,
  columnNames,
  type FigureColumn,
  type Item,
  itemNames,
  returnWords,
} from "#contract/values/returns.ts";
import { FigureGrid } from "../_main.dataReport/figure-grid.tsx";
import { messages } from "./messages.ts";
import { type Content, FIGURES, type Heading } from "./view.ts";

type Props = { heading: Heading; content: Content };
type CellProps = { item: Item; column: FigureColumn; content: Content };

export function Figures({ heading, content }: Props): ReactElement {
  const say = useSay();
  // If a colleague has submitted it meanwhile, what was typed must still be there to read.
  const isRejected = Boolean(useRejection(FIGURES));
  const { figures, contact, explanation } = content;
  return (
    <Card title={say(returnWords.figures)} lead={say(messages.figuresLead)}>
      {heading.canEdit || isRejected ? (
        // The key lets what is being typed outlive a change to the ledger, and give way to an uploaded sheet.
        <FiguresForm key={JSON.stringify([figures, contact, explanation])} heading={heading} content={content} />
      ) : (
        <>
          <FigureGrid cell={(item, column) => <FiledCell {...{ item, column, content }} />} />
          {(["contact", "explanation"] as const).map(
            (name) =>
              content[name] && (
                <p key={name} className="mt-3 whitespace-pre-line text-sm">
                  <b className="mr-2">{say(returnWords[name])}</b>
                  {content[name]}
                </p>
              ),
          )}
        </>
      )}
    </Card>
  );
}

function FiguresForm({ heading: { id, version }, content }: Props): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { saved } = content;
  return (
    <PostForm intent={FIGURES} hidden={{ id }}>
      <SeenVersion version={version} overwrite={say(common.overwrite)} />
      <FigureGrid cell={(item, column) => <TypedCell {...{ item, column, content }} />} />
      <p className="mt-2 text-sm text-slate-600">{say(messages.figuresHint)}</p>
      <div className="my-4 grid gap-4 md:grid-cols-3">
        <TextField name="contact" label={say(returnWords.contact)} defaultValue={content.contact} isOptional />
        <TextArea
          name="explanation"
          label={say(returnWords.explanation)}
          hint={say(messages.explanationHint)}
          defaultValue={content.explanation}
          rows={2}
          isOptional
          className="md:col-span-2"
        />
      </div>
      <div className="cluster">
        <button type="submit" className="button">
          {say(common.save)}
        </button>
        <button type="submit" name="next" value="submit" className="button button-primary">
          {say(messages.saveAndSubmit)}
        </button>
        {saved && (
          <>
            <Link to={address({ dialog: "refill" })} preventScrollReset className="link py-1 text-sm">
              {say(messages.refill)}
            </Link>
            <span className="text-sm text-slate-600">
              {say(messages.savedBy, { ...saved, at: minuteOf(saved.at) })}
            </span>
          </>
        )}
      </div>
    </PostForm>
  );
}

function useComputedNote({ item, column, content: { figures, computed } }: CellProps): string | undefined {
  const say = useSay();
  const figure = computed[item][column];
  return figure === figures[item][column] ? undefined : say(messages.computed, { figure: formatNumber(figure) });
}

function TypedCell(props: CellProps): ReactElement {
  const say = useSay();
  const { item, column, content } = props;
  const name = cellName(item, column);
  const { id, sent, error = content.disagreements[name] } = useField(name);
  const hint = useComputedNote(props);
  return (
    <>
      <input
        {...{ id, name }}
        {...describedBy(id, hint, error)}
        aria-label={`${say(itemNames[item])} / ${say(columnNames[column])}`}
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
