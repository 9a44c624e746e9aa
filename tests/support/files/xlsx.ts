import { escapeXml, makeZip, relationshipsXml } from "./docx.ts";

/** A number may come with the format in which the sheet shows it. */
export type XlsxCell = string | number | null | { value: number; format: string };
export type XlsxSheet = { name: string; rows: XlsxCell[][]; merges?: string[] };

export function makeXlsx(sheets: XlsxSheet[]): Uint8Array {
  const strings: string[] = [];
  const formats: string[] = [];
  const cellXml = (cell: XlsxCell, reference: string) => {
    if (cell === null) return "";
    if (typeof cell === "string") return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    if (typeof cell === "number") return `<c r="${reference}"><v>${cell}</v></c>`;
    return `<c r="${reference}" s="${formats.push(cell.format)}"><v>${cell.value}</v></c>`;
  };
  const sheetXml = ({ rows, merges = [] }: XlsxSheet) => {
    const data = rows.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`)).join("")}</row>`,
    );
    return `<worksheet><sheetData>${data.join("")}</sheetData><mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells></worksheet>`;
  };

  return makeZip({
    ...Object.fromEntries(sheets.map((sheet, index) => [`xl/worksheets/sheet${index}.xml`, sheetXml(sheet)])),
    "_rels/.rels": relationshipsXml([["main", "officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": relationshipsXml(
      sheets.map((_, index) => [`s${index}`, "worksheet", `worksheets/sheet${index}.xml`]),
    ),
    "xl/workbook.xml": `<workbook><sheets>${sheets.map(({ name }, index) => `<sheet name="${name}" r:id="s${index}"/>`).join("")}</sheets></workbook>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${escapeXml(text)}</t></si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet>
      <numFmts>${formats.map((code, index) => `<numFmt numFmtId="${200 + index}" formatCode='${code}'/>`).join("")}</numFmts>
      <cellXfs><xf numFmtId="0"/>${formats.map((_, index) => `<xf numFmtId="${200 + index}"/>`).join("")}</cellXfs></styleSheet>`,
  });
}
