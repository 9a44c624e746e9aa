// How often one process on PostgreSQL can serve a signed-in user's list of documents.
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { printMachine } from "../harness/figures.ts";
import { docxOf } from "../harness/measures.ts";
import { PASSWORD, POSTGRES, withServer } from "../harness/server-process.ts";
import { signIn, uploadForFindings } from "../harness/web-user.ts";

const DOCUMENTS = 50;
const CONNECTIONS = 10;
const SECONDS = 15;

/** The page is compressed for it as for a browser, but not unpacked: that would take the server's share of two cores. */
async function fetchPage(url: string, cookie: string): Promise<void> {
  const page = await new Promise<IncomingMessage>((resolve, reject) => {
    get(url, { headers: { cookie, "accept-encoding": "gzip" } }, resolve).on("error", reject);
  });
  if (page.statusCode !== 200) throw new Error(`The list answered ${page.statusCode}`);
  await once(page.resume(), "end");
}

async function pagesPerSecond(url: string, cookie: string): Promise<number> {
  const started = performance.now();
  let pages = 0;
  async function ask(): Promise<void> {
    for (; performance.now() - started < SECONDS * 1000; pages++) await fetchPage(url, cookie);
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, ask));
  return Math.round((pages * 1000) / (performance.now() - started));
}

if (!POSTGRES) throw new Error("Set TEST_DATABASE_URL to a PostgreSQL server where databases may be created");
printMachine();
await withServer("PostgreSQL", async ({ url }) => {
  const user = await signIn(url, "admin", PASSWORD);
  for (let number = 1; number <= DOCUMENTS; number++) await uploadForFindings(user, await docxOf(number, 2000));
  const cookie = user
    .cookies()
    .map(({ name, value }) => `${name}=${value}`)
    .join("; ");
  const cold = await pagesPerSecond(`${url}/increment`, cookie);
  const warm = await pagesPerSecond(`${url}/increment`, cookie);
  console.log(`The list, a full page of it: ${cold} a second in the first ${SECONDS} s, ${warm} in the next`);
});
