/** Calls the services in this process as the portal would, for the demo's data and for tests. */
import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { startSession, type User } from "#api/identity/accounts/index.ts";
import {
  type Connection,
  createTransport,
  type Login,
  TIMEOUT_MS,
  type Transport,
} from "#app/upstream/transport.server.ts";
import { BASE_PATHS, type Base } from "#contract/common/wire.ts";
import type { Language } from "#contract/common/wording.ts";
import type { InputOf, OutputOf } from "#contract/endpoint.ts";
import type { Fetch } from "#contract/host-context.ts";
import { api } from "#contract/index.ts";
import type { TaskCounts } from "#contract/oversight/tasks/endpoints.ts";
import type { Dispatch } from "#platform/http/dispatcher.ts";
import { inProcessFetch } from "#platform/http/in-process.ts";
import type { Services } from "./services.ts";

/** A failed call throws `ServiceFailure`. */
export function directClient(dispatch: Dispatch, login?: Login, client: Partial<Connection["client"]> = {}): Transport {
  return clientAt("http://localhost", inProcessFetch(dispatch), login, client);
}

export function clientAt(
  origin: string,
  fetch: Fetch,
  login?: Login,
  client: Partial<Connection["client"]> = {},
): Transport {
  const reach = (base: Base): Connection["bases"][Base] => ({ url: `${origin}${BASE_PATHS[base]}`, fetch });
  return createTransport({
    bases: { business: reach("business"), identity: reach("identity"), manage: reach("manage") },
    login,
    client: {
      address: "127.0.0.1",
      host: "localhost",
      language: "en",
      requestId: randomUUID(),
      portalKey: "",
      ...client,
    },
    timeoutMs: TIMEOUT_MS,
    raise: (failure) => failure,
  });
}

export type Acting = User & Transport & { token: string };

export async function actAs({ platform, dispatch }: Services, user: User, language: Language = "en"): Promise<Acting> {
  const token = await startSession(platform, user.id);
  return {
    ...user,
    token,
    ...directClient(
      dispatch,
      { token, userId: user.id, userName: user.userName, organId: user.institutionId },
      { language },
    ),
  };
}

export async function uploadFile(user: Transport, fileName: string, content: string | Uint8Array): Promise<string> {
  return (await user.upload(api.files.upload, { fileName }, Readable.from([Buffer.from(content)]))).fileId;
}

/** Gives the new document's id, once its analysis has ended. */
export async function reviewFile(
  user: Transport,
  fileName: string,
  content: string | Uint8Array,
  details: Partial<InputOf<typeof api.files.saveAsDocuments>> = {},
): Promise<string> {
  const fileIds = [await uploadFile(user, fileName, content)];
  const { documentIds: ids } = await user.call(api.files.saveAsDocuments, {
    fileIds,
    noStateSecrets: true,
    ...details,
  });
  for await (const _ of user.stream(api.files.watchProgress, { ids }));
  return String(ids[0]);
}

/** One document, or a ZIP of them. */
export function uploadToTask(
  user: Transport,
  id: string,
  fileName: string,
  content: string | Uint8Array,
): Promise<OutputOf<typeof api.tasks.upload>> {
  return user.upload(api.tasks.upload, { id, fileName, noStateSecrets: "true" }, Readable.from([Buffer.from(content)]));
}

/** Gives the task's counts, once nothing in it is waiting. */
export async function untilTaskReviewed(user: Transport, id: string): Promise<TaskCounts> {
  for (;;) {
    const { counts } = await user.call(api.tasks.record, { id });
    if (counts.waiting === 0) return counts;
    await sleep(250);
  }
}
