import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import type { Option } from "#app/forms/field.tsx";
import { words } from "./words.ts";

export type UnitChoices = { options: Option[]; total: number };

export function UnitField({ label, options, total }: UnitChoices & { label: string }): ReactElement {
  const t = useT();
  return (
    <div className="max-h-44 overflow-y-auto overflow-x-hidden rounded border border-slate-200 p-3 text-sm">
      <Choices
        name="unitIds"
        label={label}
        hint={total > options.length ? t(words.firstUnits, { total, shown: options.length }) : undefined}
        options={options}
        isMultiple
      />
    </div>
  );
}
