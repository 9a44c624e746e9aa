// The process in which users' sheets are opened. It can be killed at any moment, so it changes nothing outside itself.
import { readFile } from "node:fs/promises";
import { Refusal } from "#contract/notices.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { serveTasks } from "#platform/sandbox/child.ts";
import type { SheetResult, SheetTask } from "./task.ts";

serveTasks(async ({ path }: SheetTask): Promise<SheetResult> => {
  try {
    return { grids: await readGrids(await readFile(path)) };
  } catch (error) {
    if (error instanceof Refusal) return { cause: error.notice };
    throw error;
  }
});
