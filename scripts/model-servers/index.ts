// Runs the product against the real Ollama and llama-server on loopback, each with a context that is too small and with
// one that is large enough. Nothing else differs within a pair, so a failure of the first is the context's doing.
import assert from "node:assert/strict";
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { z } from "zod";
import { parseSettings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { createModel, type FailureKind, ModelFailure } from "#platform/model/index.ts";
import { packagePath } from "#platform/package-files.ts";
import { tinyModel } from "./tiny-model.ts";

const OLLAMA = process.env.OLLAMA_PATH ?? "ollama";
const LLAMA_SERVER = process.env.LLAMA_SERVER_PATH ?? "llama-server";
const ENOUGH = "16384";
const START_SECONDS = 60;

for (const [program, setting] of [
  [OLLAMA, "OLLAMA_PATH"],
  [LLAMA_SERVER, "LLAMA_SERVER_PATH"],
] as const)
  assert(!spawnSync(program, ["--help"]).error, `${program} was not found. Put it on PATH, or set ${setting}.`);

const scratch = mkdtempSync(join(tmpdir(), "fair-review-models-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
const weights = join(scratch, "tiny.gguf");
const document = join(scratch, "document.txt");
const LAWFUL = "市财政局负责资金保障，并于每年三月底前完成上一年度的绩效评价。";
const text = Array.from({ length: 100 }, (_, index) => `第${index + 1}条 ${LAWFUL}`).join("\n");
writeFileSync(weights, tinyModel());
writeFileSync(document, text);
writeFileSync(
  join(scratch, "Modelfile"),
  `FROM ${weights}\nTEMPLATE """{{ range .Messages }}{{ .Role }}:\n{{ .Content }}\n{{ end }}assistant:"""\n`,
);

type Variables = Record<string, string>;

type Server = { program: string; args: string[]; env: Variables; ready: string; load?: string[] };

/** `failure` is what the client must report. `truncates` is whether the server's own log must say that it cut a prompt. */
type Trial = { name: string; server(port: number): Server; failure?: FailureKind; truncates?: boolean };

const ollama =
  (env: Variables) =>
  (port: number): Server => ({
    program: OLLAMA,
    args: ["serve"],
    env: { ...env, OLLAMA_HOST: `127.0.0.1:${port}`, OLLAMA_NO_CLOUD: "1" },
    ready: "api/version",
    load: ["create", "tiny"],
  });

const llamaServer =
  (context: string) =>
  (port: number): Server => ({
    program: LLAMA_SERVER,
    args: ["--model", weights, "--host", "127.0.0.1", "--port", String(port), "--ctx-size", context, "--parallel", "1"],
    env: {},
    ready: "health",
  });

const TRIALS: readonly Trial[] = [
  { name: "Ollama, by default", server: ollama({}), failure: "unproven", truncates: true },
  { name: `Ollama, context ${ENOUGH}`, server: ollama({ OLLAMA_CONTEXT_LENGTH: ENOUGH }) },
  { name: "llama-server, context 4096", server: llamaServer("4096"), failure: "tooLong" },
  { name: `llama-server, context ${ENOUGH}`, server: llamaServer(ENOUGH) },
];

const printed = z.object({
  status: z.string(),
  risk: z.string().nullable(),
  problems: z.array(z.object({ key: z.string() })),
});

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = z.object({ port: z.number() }).parse(probe.address());
  await once(probe.close(), "close");
  return port;
}

async function untilReady(url: string): Promise<void> {
  for (let waited = 0; !(await fetch(url).catch(() => undefined))?.ok; waited++) {
    assert(waited < START_SECONDS, "The server did not start.");
    await sleep(1000);
  }
}

async function review(env: NodeJS.ProcessEnv): Promise<z.output<typeof printed>> {
  const args = [packagePath("bin/fair-review.js"), "review", "--json", "--model", document];
  // A partial review exits with 1, which is no failure here.
  const output = await new Promise<string>((resolve) =>
    execFile(process.execPath, args, { env }, (_, out) => resolve(out)),
  );
  return printed.parse(JSON.parse(output));
}

/** Asks as a chat does, and gives the kind of the failure, if there is one. */
async function chat(env: NodeJS.ProcessEnv, content: string): Promise<FailureKind | undefined> {
  const quiet = createLog(() => {});
  const model = createModel(parseSettings(env), quiet);
  assert(model);
  try {
    for await (const _ of model.stream([{ role: "user", content }]));
    return undefined;
  } catch (error) {
    if (error instanceof ModelFailure) return error.kind;
    throw error;
  }
}

async function run({ name, server, failure, truncates = false }: Trial): Promise<void> {
  const port = await freePort();
  const { program, args, env: own, ready, load } = server(port);
  // Only the path is handed on, so that no setting of the developer's changes a server's defaults.
  const base = { PATH: process.env.PATH, HOME: scratch, NODE_ENV: "production" } as const;
  const options = { cwd: scratch, env: { ...base, ...own } };
  const child = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  let log = "";
  child.stderr.on("data", (piece) => {
    log += piece;
  });
  try {
    await untilReady(`http://127.0.0.1:${port}/${ready}`);
    if (load) await promisify(execFile)(program, load, options);
    const env = { ...base, LLM_BASE_URL: `http://127.0.0.1:${port}/v1`, LLM_MODEL: "tiny" };
    const { status, risk, problems } = await review(env);
    const seen = {
      status,
      risk,
      cause: problems.at(-1)?.key,
      longChat: await chat(env, text.repeat(2)),
      // This one is long enough to need the marks, and fits every context here.
      shortChat: await chat(env, text.slice(0, 2000)),
      truncates: log.includes("truncating input prompt"),
    };
    console.log(`${name}: ${JSON.stringify(seen)}`);
    assert.deepEqual(seen, {
      ...(failure ? { status: "partial", risk: null } : { status: "reviewed", risk: "none" }),
      cause: failure && `model.${failure}`,
      longChat: failure,
      shortChat: undefined,
      truncates,
    });
  } catch (error) {
    console.error(log.slice(-4000));
    throw error;
  } finally {
    child.kill();
    await exited;
  }
}

for (const trial of TRIALS) await run(trial);
console.log("Each server gave what it should.");
