// Many users at once, for minutes: on PostgreSQL if TEST_DATABASE_URL is set, and otherwise on the embedded database.
import { setTimeout as sleep } from "node:timers/promises";
import { millisecondsOf, miss, percentile, printMachine } from "../harness/figures.ts";
import { docxOf } from "../harness/measures.ts";
import { PASSWORD, POSTGRES, type Server, withServer } from "../harness/server-process.ts";
import { signIn, uploadForFindings, type WebUser } from "../harness/web-user.ts";

const USERS = 50;
/** The heap grows to its working size in these, so growth is judged on the five minutes after them. */
const WARMING_MINUTES = 2;
const MINUTES = WARMING_MINUTES + 5;
const PAUSE_MS = 2000;
/** The heap is collected at its own pace, so a minute's median moves by this much with no leak. */
const NOISE = 1.05;

const PAGES = ["/increment", "/home", "/message", "/search?keyword=奖励", "/workOrder", "/exam/courses", "/portal"];

async function addUsers(url: string): Promise<WebUser[]> {
  const admin = await signIn(url, "admin", PASSWORD);
  const { text } = await admin.get("/userManage/new");
  const institutionId = /<option value="([\da-f-]{36})"/.exec(text)?.[1] ?? "";
  const users: WebUser[] = [];
  for (let number = 1; number <= USERS; number++) {
    const userName = `reviewer${number}`;
    const account = { userName, displayName: userName, "roles[]": "reviewer", filePermission: "2", password: PASSWORD };
    await admin.post("/userManage/new", { _intent: "create", institutionId, ...account });
    users.push(await signIn(url, userName, PASSWORD));
  }
  return users;
}

/** One round of a reviewer's work, as steps with a pause after each. */
function roundOf(user: WebUser, number: number): (() => Promise<unknown>)[] {
  let findings = { text: "", location: "" };
  const findingId = (): string => /name="findingId" value="([^"]+)"/.exec(findings.text)?.[1] ?? "";
  const browse = PAGES.map((path) => () => user.get(path));
  return [
    ...browse.slice(number % PAGES.length),
    async () => {
      findings = await uploadForFindings(user, await docxOf(number, 3000));
    },
    () => user.post(findings.location, { _intent: "decide", findingId: findingId(), decision: "confirmed" }),
    () => user.get(findings.location),
    () => user.get(findings.location.replace("/detail", "/review")),
    ...browse,
  ];
}

async function endure({ url, residentMegabytes }: Server): Promise<void> {
  const users = await addUsers(url);
  const end = performance.now() + MINUTES * 60_000;
  const times: number[] = [];
  let errors = 0;
  let rounds = 0;

  async function work(user: WebUser, place: number): Promise<void> {
    await sleep((place * PAUSE_MS * 10) / USERS);
    while (performance.now() < end) {
      for (const step of roundOf(user, ++rounds)) {
        if (performance.now() > end) return;
        await millisecondsOf(step).then(
          (time) => times.push(Math.round(time)),
          (error: unknown) => miss(`Error ${++errors}: ${error}`),
        );
        await sleep(PAUSE_MS);
      }
    }
  }

  const samples: number[] = [];
  const weighing = setInterval(() => samples.push(residentMegabytes()), 2000);
  await Promise.all(users.map(work));
  clearInterval(weighing);

  const inMinute = samples.length / MINUTES;
  const medians = Array.from({ length: MINUTES }, (_, minute) =>
    percentile(samples.slice(minute * inMinute, (minute + 1) * inMinute), 0.5),
  );
  console.log(`${USERS} users, ${times.length} steps, ${errors} errors`);
  console.log(`A step: median ${percentile(times, 0.5)} ms, p95 ${percentile(times, 0.95)} ms`);
  console.log(`Resident memory, the median of each minute: ${medians.join(", ")} MB`);
  if ((medians.at(-1) ?? 0) > (medians[WARMING_MINUTES] ?? 0) * NOISE) miss("The memory grew after warming up");
}

printMachine();
const database = POSTGRES ? "PostgreSQL" : "embedded";
console.log(`Database: ${database}`);
await withServer(database, endure);
