import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { JumpLink } from "#app/components/jump-link.tsx";
import { useT } from "#app/components/words.ts";
import { fieldId } from "#app/forms/form-state.ts";
import {
  cellName,
  columnNames,
  FIGURE_COLUMNS,
  ITEMS,
  itemNames,
  ledgerNames,
} from "#contract/reporting/returns/values.ts";
import { messages } from "./messages.ts";
import { LeavingButton } from "./return-form.tsx";
import { type Content, FIGURES, pageOfRow } from "./view.ts";

const MOST_ROWS = 10;
const LINK = "inline-block py-0.5 text-left underline underline-offset-2";

/** What keeps the saved return from being submitted. Each line leads to its cell or row. */
export function Faults({ disagreements, omissions }: Content): ReactElement | null {
  const t = useT();
  const cells = ITEMS.flatMap((item) =>
    FIGURE_COLUMNS.map((column) => ({ item, column, name: cellName(item, column) })),
  ).filter(({ name }) => disagreements[name]);
  if (cells.length + omissions.length === 0) return null;
  return (
    <Callout tone="fault" className="mb-4">
      <p className="font-bold">{t(messages.faults)}</p>
      <ul className="text-sm">
        {cells.map(({ item, column, name }) => (
          <li key={name}>
            <JumpLink target={fieldId(FIGURES, name)} className={LINK}>
              {t(messages.disagreement, { item: t(itemNames[item]), column: t(columnNames[column]) })}
              {disagreements[name]}
            </JumpLink>
          </li>
        ))}
        {omissions.slice(0, MOST_ROWS).map(({ rowId, place, fields }) => (
          <li key={rowId}>
            <LeavingButton opens={{ pageNum: String(pageOfRow(place)), row: rowId }} className={LINK}>
              {t(messages.omission, { place, fields: fields.map((field) => t(ledgerNames[field])).join(" / ") })}
            </LeavingButton>
          </li>
        ))}
        {omissions.length > MOST_ROWS && <li>{t(messages.moreOmissions, { count: omissions.length - MOST_ROWS })}</li>}
      </ul>
    </Callout>
  );
}
