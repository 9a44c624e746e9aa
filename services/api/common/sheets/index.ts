// An import is `findTable(await readSheets(context, fileId), columns)`, on a file sent through `api.files.upload`.
export type { Grid, GridRow } from "#formats/read/sheets/grids.ts";
export { type SheetToWrite, type SheetValue, XLSX_MEDIA_TYPE } from "#formats/write/sheet.ts";
export { readSheets } from "./read.ts";
export { type Column, cellAddress, findTable, seekTable, type Table, type TableRow } from "./table.ts";
export { writeSheet } from "./write.ts";
