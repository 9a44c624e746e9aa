// From an upload to its findings on the embedded database, and the memory that the server then holds when idle.
import { setTimeout as sleep } from "node:timers/promises";
import { millisecondsOf, miss, percentile, printMachine } from "../harness/figures.ts";
import { docxOf } from "../harness/measures.ts";
import { PASSWORD, withServer } from "../harness/server-process.ts";
import { signIn, uploadForFindings } from "../harness/web-user.ts";

const UPLOADS = 60;
const CHARACTERS = 10_000;
const TARGET_MS = 1000;
const TARGET_MEGABYTES = 700;
/** V8 gives memory back by itself, which took up to a minute of quiet. */
const IDLE_SECONDS = 90;

printMachine();
await withServer("embedded", async (server) => {
  const user = await signIn(server.url, "admin", PASSWORD);
  const times: number[] = [];
  for (let number = 1; number <= UPLOADS; number++) {
    const file = await docxOf(number, CHARACTERS);
    times.push(Math.round(await millisecondsOf(() => uploadForFindings(user, file))));
  }
  console.log(
    `${UPLOADS} uploads of ${CHARACTERS} characters: first ${times[0]} ms, ` +
      `median ${percentile(times, 0.5)} ms, p95 ${percentile(times, 0.95)} ms`,
  );
  if (percentile(times, 0.95) > TARGET_MS) miss(`That is over the target of ${TARGET_MS} ms`);

  console.log(`Straight after them: ${server.residentMegabytes()} MB resident`);
  await sleep(IDLE_SECONDS * 1000);
  const megabytes = server.residentMegabytes();
  console.log(`Idle for ${IDLE_SECONDS} s: ${megabytes} MB resident`);
  if (megabytes > TARGET_MEGABYTES) miss(`That is over the target of ${TARGET_MEGABYTES} MB`);
});
