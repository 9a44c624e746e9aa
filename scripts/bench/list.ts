// How often one process on PostgreSQL can serve a signed-in user's list of documents.
import { miss, printMachine } from "../harness/figures.ts";
import { docxOf } from "../harness/measures.ts";
import { PASSWORD, POSTGRES, withServer } from "../harness/server-process.ts";
import { signIn, uploadForFindings, type WebUser } from "../harness/web-user.ts";

const DOCUMENTS = 50;
const CONNECTIONS = 10;
const SECONDS = 15;
const TARGET_PER_SECOND = 120;

async function pagesPerSecond(user: WebUser): Promise<number> {
  const started = performance.now();
  let pages = 0;
  async function ask(): Promise<void> {
    for (; performance.now() - started < SECONDS * 1000; pages++) await user.get("/increment");
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, ask));
  return Math.round((pages * 1000) / (performance.now() - started));
}

if (!POSTGRES) throw new Error("Set TEST_DATABASE_URL to a PostgreSQL server where databases may be created");
printMachine();
await withServer("PostgreSQL", async ({ url }) => {
  const user = await signIn(url, "admin", PASSWORD);
  for (let number = 1; number <= DOCUMENTS; number++) await uploadForFindings(user, await docxOf(number, 2000));
  const [cold, warm] = [await pagesPerSecond(user), await pagesPerSecond(user)];
  console.log(`The list, a full page of it: ${cold} a second in the first ${SECONDS} s, ${warm} in the next`);
  if (warm < TARGET_PER_SECOND) miss(`That is under the target of ${TARGET_PER_SECOND}`);
});
