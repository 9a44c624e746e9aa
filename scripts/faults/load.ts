/** Users who upload and decide without a pause, and note what the server acknowledged. */
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ServiceFailure } from "#app/upstream/failure.ts";
import type { Transport } from "#app/upstream/transport.server.ts";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { clientAt, uploadFile } from "#server/direct-client.ts";

export type Upload = { text: string; fileId: string; documentId?: string };
export type Decision = { documentId: string; findingId: string; decision: "confirmed" | "rejected" };
export type Ledger = { uploads: Upload[]; decisions: Decision[] };

export type Load = {
  ledger: Ledger;
  /** How often each kind of failure was met. */
  failures: Map<string, number>;
  stop(): Promise<void>;
};

const USERS = 4;
export const FINDINGS_IN_EACH = 2;
export const WORD_IN_EACH = "建筑垃圾";

/** Long enough that a kill often falls in the middle of its review. */
function policy(): string {
  return [
    `示例市产业发展若干措施（${randomUUID()}）`,
    "第一条 对从市外迁入并在本市注册纳税的企业，给予一次性落户奖励100万元。",
    `第二条 全市${WORD_IN_EACH}清运业务，统一由市城建发展有限公司承担。`,
    ...Array.from({ length: 200 }, (_, line) => `市财政局负责第${line + 1}项工作的资金保障，并按年度完成绩效评价。`),
  ].join("\n");
}

export async function signIn(port: number, password: string): Promise<Transport> {
  const origin = `http://127.0.0.1:${port}`;
  const visitor = clientAt(origin, fetch);
  const loginPassword = encryptPassword(password, await visitor.call(api.signIn.cipherKey, {}));
  const login = await visitor.call(api.signIn.withPassword, { loginName: "admin", loginPassword });
  assert("token" in login);
  return clientAt(origin, fetch, { token: login.token, userId: "", userName: "", organId: "" });
}

export async function saveAsDocument(user: Transport, { fileId }: Upload): Promise<string> {
  return String((await user.call(api.files.saveAsDocuments, { fileIds: [fileId], noStateSecrets: true })).documentIds);
}

export function startLoad(user: Transport): Load {
  const ledger: Ledger = { uploads: [], decisions: [] };
  const failures = new Map<string, number>();
  let isStopping = false;

  // Nothing is sent twice, so that a second try cannot cover for a loss.
  async function reviewOne(): Promise<void> {
    const text = policy();
    const upload: Upload = { text, fileId: await uploadFile(user, "措施.txt", text) };
    ledger.uploads.push(upload);
    const documentId = await saveAsDocument(user, upload);
    upload.documentId = documentId;
    // Users do not wait for ever, and on a full disk the review does.
    await Promise.race([watch(documentId), sleep(5000)]);
    for (const [index, { id }] of (await user.call(api.documents.findings, { id: documentId })).entries()) {
      const made: Decision = { documentId, findingId: id, decision: index % 2 ? "rejected" : "confirmed" };
      await user.call(api.documents.decide, { ...made, rejection: "属于例外情形" });
      ledger.decisions.push(made);
    }
  }

  async function watch(id: string): Promise<void> {
    for await (const _ of user.stream(api.files.watchProgress, { ids: [id] }));
  }

  async function work(): Promise<void> {
    while (!isStopping) {
      await reviewOne().catch((error: unknown) => {
        const kind = error instanceof ServiceFailure ? (error.key ?? error.kind) : String(error);
        failures.set(kind, (failures.get(kind) ?? 0) + 1);
        return sleep(250);
      });
    }
  }

  const users = Promise.all(Array.from({ length: USERS }, work));
  return {
    ledger,
    failures,
    async stop() {
      isStopping = true;
      await users;
    },
  };
}

/** Whether the condition came true within two minutes. */
export async function eventually(isMet: () => boolean | Promise<boolean>): Promise<boolean> {
  for (const end = Date.now() + 120_000; Date.now() < end; await sleep(250)) if (await isMet()) return true;
  return false;
}
