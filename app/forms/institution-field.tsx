import { type ReactElement, useContext, useRef } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { Choices } from "./choices.tsx";
import { type Labelled, type Option, Select, TextField } from "./field.tsx";
import { FormContext } from "./form-state.ts";

/** What `institutionChoices` gives. The server words the search, which keeps its words out of the scripts. */
export type InstitutionChoices = {
  options: Option[];
  /** Only where there are too many to list. `next` is where the next batch of matches starts, if there is one. */
  search?: { label: string; find: string; more: string; note: string; next: string };
};

type Props = Labelled & {
  choices: InstitutionChoices;
  /** The label of a first option that chooses none. */
  blank?: string;
  defaultValue?: string;
  autoFocus?: boolean;
  isMultiple?: boolean;
  /** In a `FilterForm` the loader answers a search. In a `PostForm` the action does: give `submit` its `institutions`. */
  isFilter?: boolean;
};

/**
 * A plain list of a few institutions, or a search among many. A posted form carries the options that it shows, so the
 * chosen one is still there whenever the form comes back.
 */
export function InstitutionField({ choices, blank, isMultiple, isFilter, className, ...field }: Props): ReactElement {
  const { values } = useContext(FormContext);
  // A post that never arrived gives no values back, and must not take the matches away.
  const posted = useRef<typeof values>();
  if (values && !isFilter) posted.current = values;
  const { institutionShown, institutionSearch = "", institutionNote, institutionNext } = posted.current ?? {};
  const { search } = choices;
  const options = institutionShown ? [institutionShown].flat().map(optionIn) : choices.options;
  const list = isMultiple ? (
    <div className="max-h-44 overflow-y-auto overflow-x-hidden rounded border border-slate-200 p-3 text-sm">
      <Choices {...field} options={options} isMultiple />
    </div>
  ) : (
    <Select {...field} className={className} options={blank ? [{ value: "", label: blank }, ...options] : options} />
  );
  if (!search) return list;

  const next = posted.current ? institutionNext : search.next;
  const button = (from: string, label: string): ReactElement => (
    <button type="submit" name="_find" value={from} formNoValidate className="button ml-2 shrink-0">
      {label}
    </button>
  );
  return (
    <div className={isFilter ? "flex w-full flex-wrap items-start" : "col-span-full space-y-2"}>
      <TextField
        name="institutionSearch"
        type="search"
        label={search.label}
        hint={institutionNote ? undefined : search.note}
        autoComplete="off"
        className={isFilter ? "mr-3" : undefined}
        beside={
          <>
            {button("0", search.find)}
            {next && button(String(next), search.more)}
          </>
        }
      />
      {institutionNote && (
        <Announcement tone="note" occasion={posted.current}>
          {institutionNote}
        </Announcement>
      )}
      {list}
      {!isFilter && <input type="hidden" hidden name="institutionSearched" value={institutionSearch} />}
      {!isFilter &&
        options.map(({ value, label }) => (
          <input key={value} type="hidden" hidden name="institutionShown[]" value={`${value} ${label}`} />
        ))}
    </div>
  );
}

function optionIn(shown: string): Option {
  const [value = "", ...label] = shown.split(" ");
  return { value, label: label.join(" ") };
}
