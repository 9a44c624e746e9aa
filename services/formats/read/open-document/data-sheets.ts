import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from "#contract/common/files/limits.ts";
import type { OfficePackage } from "../containers/office-package.ts";
import { child, children, type Element } from "../containers/xml.ts";
import { textOf } from "../content.ts";
import { asData, type Merge, type Sheet, type SheetCell } from "../sheets/sheet.ts";
import { isFilled, readBody, rowsIn, storedValue } from "./body.ts";
import { openPart } from "./open-document.ts";
import { readStyles } from "./styles.ts";

/** The sheets of an .ods for an import, with each figure whole and each date year first. */
export function readDataSheets(parts: OfficePackage): Sheet[] {
  const root = openPart(parts, "/content.xml");
  const holders = [openPart(parts, "/styles.xml"), child(root, "font-face-decls"), child(root, "automatic-styles")];
  const surroundings = { styles: readStyles(holders), bytes: () => undefined, object: () => [] };
  const count = ({ attributes }: Element, name: string): number => Number(attributes[`number-${name}`]) || 1;

  function dataIn(cell: Element): string {
    const { "style-name": style, "date-value": date, value } = cell.attributes;
    if (surroundings.styles.lookOf("table-cell", style).isStruck) return "";
    const shown = cell.children.length > 0 ? textOf(readBody(cell, surroundings)) : storedValue(cell);
    const [, year, month, day] = /^(\d+)-(\d+)-(\d+)/.exec(date ?? "") ?? [];
    if (year && (shown.match(/\d+/g) ?? []).length > 2) return `${year}/${Number(month)}/${Number(day)}`;
    return value === undefined || /%|^0\d+$/.test(shown) ? shown : asData(Number(value), "General", false);
  }

  return children(child(root, "body", "spreadsheet"), "table").map((table) => {
    const cells: SheetCell[] = [];
    const merges: Merge[] = [];
    let [row, filledRows] = [0, 0];
    for (const element of rowsIn(table)) {
      const line: Omit<SheetCell, "row">[] = [];
      let column = 0;
      for (const cell of element.children.filter(({ name }) => name.endsWith("table-cell"))) {
        const text = isFilled(cell) ? dataIn(cell) : "";
        const repeats = count(cell, "columns-repeated");
        // One past each limit is enough for the sheet to be refused.
        for (let index = 0; text && index < Math.min(repeats, MAX_SHEET_COLUMNS + 1); index++)
          line.push({ column: column + index, text });
        const last = row + count(cell, "rows-spanned") - 1;
        if (last > row) merges.push({ first: { row, column }, last: { row: last, column } });
        column += repeats;
      }
      const repeats = count(element, "rows-repeated");
      for (let index = 0; line.length > 0 && index < repeats && filledRows++ <= MAX_SHEET_ROWS; index++)
        for (const cell of line) cells.push({ ...cell, row: row + index });
      row += repeats;
    }
    return { name: table.attributes.name ?? "", cells, merges };
  });
}
