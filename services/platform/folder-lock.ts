// The lock is a listening socket in the data folder. The system closes it when its process dies, however that
// happens, so a lock that does not answer is stale: there is no process id to mistake and no timeout to wait out.
// It is also how a command reaches the server that holds the folder.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, realpath, rm, stat, symlink } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, OperatorError } from "./operator-error.ts";

const SOCKET = "lock.sock";
/** Systems cut a socket's path off at 104 or 108 bytes. */
const LONGEST_SOCKET_PATH = 100;
const ABANDONED_AFTER_MS = 10_000;

export type FolderLock = {
  /** From now on, answers what `askHolder` sends. */
  answerWith(answer: (request: string) => Promise<string>): void;
  release(): Promise<void>;
};

export class FolderInUse extends OperatorError {
  constructor(folder: string) {
    super({
      zh: `另一个 fair-review 进程正在使用数据目录 ${folder}。请先停止它，或另设 DATA_DIR。`,
      en: `Another fair-review process is using the data folder ${folder}. Stop it, or set another DATA_DIR.`,
    });
  }
}

export async function lockFolder(folder: string): Promise<FolderLock> {
  let answer: ((request: string) => Promise<string>) | undefined;
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    let request = "";
    socket.setEncoding("utf8").on("error", () => socket.destroy());
    socket.on("data", (chunk) => (request += chunk));
    socket.on("end", async () => socket.end((request && (await answer?.(request).catch(() => ""))) ?? ""));
  });

  await alone(folder, async () => {
    if ((await askHolder(folder, "")) !== undefined) throw new FolderInUse(folder);
    await rm(join(folder, SOCKET), { force: true });
    await atSocket(folder, (address) => once(server.listen(address), "listening"));
  });

  return {
    answerWith(handler) {
      answer = handler;
    },
    release: () => new Promise((resolve) => server.close(() => resolve())),
  };
}

/** The holder's answer: empty while it is still starting, and undefined if nobody holds the folder. */
export async function askHolder(folder: string, request: string): Promise<string | undefined> {
  try {
    const socket = await atSocket(folder, async (address): Promise<Socket> => {
      const opening = connect(address);
      await once(opening, "connect");
      return opening;
    });
    return await text(socket.end(request));
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED"].includes(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}

/** Two processes that found the same stale lock must not both replace it. Making a folder is atomic everywhere. */
async function alone(folder: string, work: () => Promise<void>): Promise<void> {
  const turn = join(folder, "lock.turn");
  for (;;) {
    try {
      await mkdir(turn);
      return await work().finally(() => rm(turn, { recursive: true, force: true }));
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
    const madeAt = (await stat(turn).catch(() => undefined))?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - madeAt) > ABANDONED_AFTER_MS) await rm(turn, { recursive: true, force: true });
    await sleep(50);
  }
}

async function atSocket<T>(folder: string, use: (address: string) => Promise<T>): Promise<T> {
  const real = await realpath(folder);
  if (process.platform === "win32") {
    return use(`\\\\.\\pipe\\fair-review-${createHash("sha256").update(real.toLowerCase()).digest("hex")}`);
  }
  if (Buffer.byteLength(join(real, SOCKET)) <= LONGEST_SOCKET_PATH) return use(join(real, SOCKET));
  const shortcut = await mkdtemp(join(tmpdir(), "fr-"));
  try {
    await symlink(real, join(shortcut, "data"));
    return await use(join(shortcut, "data", SOCKET));
  } finally {
    await rm(shortcut, { recursive: true });
  }
}
