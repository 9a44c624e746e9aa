import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { errorCode, OperatorError } from "#platform/operator-error.ts";
import type { Host } from "./host.ts";
import { acceptMessageSockets } from "./message-socket.ts";
import type { Services } from "./services.ts";

export type Listener = { url: string; close(): Promise<void> };

const IDLE_CONNECTION_MS = 120_000;
/** Longer than nginx's 60 s, so that it never reuses a connection as we close it; and a new one is dear on a slow line. */
const KEEP_ALIVE_MS = 75_000;

export async function listen(host: Host, { platform }: Services): Promise<Listener> {
  const { HOST, PORT, SHUTDOWN_SECONDS } = platform.settings;
  // Node's default would end any upload that takes five minutes. Only a connection that falls silent is ended here.
  const server = createServer(
    { requestTimeout: 0, keepAliveTimeout: KEEP_ALIVE_MS },
    getRequestListener(host.fetch, { overrideGlobalObjects: false }),
  );
  server.setTimeout(IDLE_CONNECTION_MS);
  const closeSockets = acceptMessageSockets(server, platform);
  await once(server.listen(PORT, HOST), "listening").catch((error: unknown) => {
    const code = errorCode(error);
    const cause =
      code === "EADDRINUSE" ? { zh: "已被其他程序占用", en: "another program is using it" } : { zh: code, en: code };
    throw new OperatorError({
      zh: `无法监听 ${HOST}:${PORT}：${cause.zh}。请修改 PORT 或 HOST。`,
      en: `Cannot listen on ${HOST}:${PORT}: ${cause.en}. Set PORT or HOST.`,
    });
  });

  const address = server.address();
  const name = ["0.0.0.0", "::"].includes(HOST) ? "localhost" : HOST.includes(":") ? `[${HOST}]` : HOST;
  return {
    url: `http://${name}:${typeof address === "object" ? address?.port : PORT}`,
    /** Takes no new connection, and gives the requests under way some time to end. */
    async close() {
      closeSockets();
      const sweeping = setInterval(() => server.closeIdleConnections(), 100);
      const impatience = setTimeout(() => server.closeAllConnections(), SHUTDOWN_SECONDS * 1000);
      await once(server.close(), "close");
      clearTimeout(impatience);
      clearInterval(sweeping);
    },
  };
}
