import { type SheetToWrite, writeSheet } from "#formats/write/sheet.ts";
import { serveTasks } from "#platform/sandbox/child.ts";

serveTasks((sheets: SheetToWrite[]) => writeSheet(...sheets));
