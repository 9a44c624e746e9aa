import type { KeyboardEvent, ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { useField } from "#app/forms/form-state.ts";
import type { AskedQuestion } from "#contract/knowledge/learning/endpoints.ts";
import { labelled, OPTION_LETTERS, questionKindNames } from "#contract/knowledge/learning/values.ts";
import { messages } from "./messages.ts";

function chooseByLetter(event: KeyboardEvent<HTMLFieldSetElement>): void {
  if (event.ctrlKey || event.altKey || event.metaKey || event.repeat) return;
  const letters: readonly string[] = OPTION_LETTERS;
  const option = letters.indexOf(event.key.toUpperCase());
  const input = event.currentTarget.querySelector<HTMLInputElement>(`input[value="${option}"]`);
  input?.focus();
  input?.click();
}

export function QuestionField({ question, onChange }: { question: AskedQuestion; onChange(): void }): ReactElement {
  const t = useT();
  const { number, kind, stem, options } = question;
  const name = `question${number}`;
  const chosen = useField(name).sent?.map(Number) ?? question.chosen;
  return (
    <fieldset id={name} tabIndex={-1} onKeyDown={chooseByLetter} className="card mb-4 min-w-0 scroll-mt-24 p-5">
      <legend className="float-left mb-2 w-full">
        <span className="block text-sm text-slate-600">
          {t(kind === "multiple" ? messages.allThatApply : questionKindNames[kind])}
        </span>
        <span className="whitespace-pre-line font-bold leading-7">
          {number}. {stem}
        </span>
      </legend>
      {options.map((option, index) => (
        <label key={option} className="clear-left -mx-2 flex cursor-pointer rounded px-2 py-2 hover:bg-slate-50">
          <input
            type={kind === "multiple" ? "checkbox" : "radio"}
            name={`${name}[]`}
            value={index}
            defaultChecked={chosen.includes(index)}
            onChange={onChange}
            className="tick mr-3 mt-0.5 scroll-mt-48"
          />
          <span className="min-w-0">{labelled(option, index)}</span>
        </label>
      ))}
      <input type="hidden" name="shown[]" value={number} />
    </fieldset>
  );
}
