import { findUpload } from "#api/common/files/index.ts";
import { MAX_SHEET_MEGABYTES, MEGABYTE } from "#contract/common/files/limits.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Grid } from "#formats/read/sheets/grids.ts";
import type { Context } from "#platform/http/binding.ts";
import { takeTurns } from "#platform/in-turn.ts";
import { programPath } from "#platform/package-files.ts";
import { type Outcome, openSandbox } from "#platform/sandbox/index.ts";
import type { SheetResult, SheetTask } from "./task.ts";

/** Well within the time that the portal waits for an answer. */
const MOST_SECONDS = 30;

// Imports are rare, so no process is kept warm for them, and only one runs at a time.
const inTurn = takeTurns();

/** Every sheet of a workbook or CSV file that the caller uploaded. It takes a moment, so call it outside a transaction. */
export async function readSheets({ db, files, settings, log, caller }: Context, fileId: string): Promise<Grid[]> {
  const { hash, size } = await findUpload(db, fileId, caller.userId);
  if (size > MAX_SHEET_MEGABYTES * MEGABYTE)
    throw new Refusal(notice("sheet.tooLarge", { megabytes: MAX_SHEET_MEGABYTES }));

  const outcome = await inTurn(() => runOnce({ path: files.pathOf(hash) }, settings.ANALYSIS_MEMORY_MB));
  if (outcome.ended === "crashed") log.error("reading a sheet crashed", outcome.detail);
  if (outcome.ended !== "done") throw new Refusal(notice("sheet.unread"));
  if ("cause" in outcome.result) throw new Refusal(outcome.result.cause);
  return outcome.result.grids;
}

function runOnce(task: SheetTask, memoryMegabytes: number): Promise<Outcome<SheetResult>> {
  const limits = { quietSeconds: MOST_SECONDS, totalSeconds: MOST_SECONDS, memoryMegabytes };
  const sandbox = openSandbox<SheetTask, never, SheetResult>(programPath("sheets"), limits);
  return sandbox.run(task).finally(sandbox.close);
}
