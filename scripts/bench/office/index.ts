// How long an office's screens, exports and steps take, at a usual size and at ten times that, on the embedded database.
import { signIn as signInToServices } from "../../faults/load.ts";
import { printMachine } from "../../harness/figures.ts";
import { PASSWORD, withServer } from "../../harness/server-process.ts";
import { signIn } from "../../harness/web-user.ts";
import { timeCases, timeDocument } from "./reviewing.ts";
import { createStopwatch, type Office } from "./stopwatch.ts";
import { timeCleanUp, timeComplaints } from "./supervising.ts";

const SCALES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 10];

printMachine();
for (const scale of SCALES) {
  console.log(`\n${scale} times the usual size`);
  await withServer(
    "embedded",
    async ({ url }) => {
      const office: Office = {
        url,
        scale,
        admin: await signInToServices(Number(new URL(url).port), PASSWORD),
        ...createStopwatch(await signIn(url, "admin", PASSWORD)),
      };
      for (const part of [timeDocument, timeCases, timeComplaints, timeCleanUp]) await part(office);
    },
    async (settings) => void Object.assign(settings, { COLLECT_ALLOWED_ADDRESSES: "127.0.0.1", COLLECT_PAUSE_MS: "0" }),
  );
}
