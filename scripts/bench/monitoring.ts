// The pages /home and /portal over many documents: npx tsx scripts/bench/monitoring.ts [documents] [database]
import { recentYears } from "#contract/common/periods.ts";
import { millisecondsOf, miss, percentile, printMachine } from "../harness/figures.ts";
import { PASSWORD, POSTGRES, withServer } from "../harness/server-process.ts";
import { signIn, type WebUser } from "../harness/web-user.ts";
import { CITY, fillProvince } from "./province.ts";

const COUNT = Number(process.argv[2] ?? 100_000);
const TARGET_MS = { embedded: 500, PostgreSQL: 200 } as const;
const WARM_UPS = 10;
const RUNS = 60;

const [, lastYear] = recentYears(new Date());
const PAGES = [
  { path: "/home", hasTarget: true },
  { path: `/home?year=${lastYear}`, hasTarget: true },
  { path: `/home?region=${CITY}&year=${lastYear}&quarter=2`, hasTarget: true },
  { path: "/portal", hasTarget: true },
  { path: `/home/documents?year=${lastYear}&count=confirmed`, hasTarget: false },
];

async function timesOf(user: WebUser, path: string): Promise<number[]> {
  const times: number[] = [];
  while (times.length < WARM_UPS + RUNS) times.push(await millisecondsOf(() => user.get(path)));
  return times.slice(WARM_UPS);
}

async function measure(url: string, targetMs: number): Promise<void> {
  // The root's administrator monitors every one of them, which is the most work.
  const user = await signIn(url, "admin", PASSWORD);
  if (!(await user.get(`/home?year=${lastYear}`)).text.includes("count=confirmed"))
    throw new Error("The dashboard counts no confirmed measure, and an empty page proves nothing");
  for (const { path, hasTarget } of PAGES) {
    const times = await timesOf(user, path);
    const [median, slow] = [0.5, 0.95].map((share) => Math.round(percentile(times, share)));
    console.log(`${path.padEnd(46)} median ${median} ms, 95th percentile ${slow} ms`);
    if (hasTarget && Number(slow) > targetMs) miss(`That is over the target of ${targetMs} ms`);
  }
}

if (!Number.isInteger(COUNT) || COUNT < 1) throw new Error("Give the number of documents as a whole number");
printMachine();
for (const database of POSTGRES ? (["embedded", "PostgreSQL"] as const) : (["embedded"] as const)) {
  if ((process.argv[3] ?? database) !== database) continue;
  console.log(`${COUNT} documents, ${database}`);
  await withServer(
    database,
    ({ url }) => measure(url, TARGET_MS[database]),
    (settings) => fillProvince(settings, COUNT),
  );
}
