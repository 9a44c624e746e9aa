import { type SheetToWrite, writeSheet as writeHere } from "#formats/write/sheet.ts";
import { takeTurns } from "#platform/in-turn.ts";
import { programPath } from "#platform/package-files.ts";
import { openSandbox } from "#platform/sandbox/index.ts";

/** This many take some tens of milliseconds, which is less than starting a process does. */
const MOST_CELLS_HERE = 3000;
const LIMITS = { quietSeconds: 50, totalSeconds: 50, memoryMegabytes: 2048 };

const inTurn = takeTurns();

/** An .xlsx file. A large one is written in a process of its own, so that other users' pages are not kept waiting. */
export async function writeSheet(...sheets: SheetToWrite[]): Promise<Uint8Array> {
  const cells = sheets.reduce((sum, { header, rows }) => sum + header.length * rows.length, 0);
  if (cells <= MOST_CELLS_HERE) return writeHere(...sheets);
  const outcome = await inTurn(() => {
    const sandbox = openSandbox<SheetToWrite[], never, Uint8Array>(programPath("sheet-writer"), LIMITS);
    return sandbox.run(sheets).finally(sandbox.close);
  });
  if (outcome.ended !== "done") throw new Error(`Writing a sheet failed: ${JSON.stringify(outcome)}`);
  return outcome.result;
}
