/** Tells a browser its count of unread messages whenever that changes, in whichever process it changed. */
import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { countUnread, inboxTopic, redeemTicket } from "#api/common/messages/index.ts";
import { callerOfSession } from "#api/identity/accounts/index.ts";
import { SOCKET_PATH } from "#contract/common/wire.ts";
import type { Platform } from "#platform/index.ts";

/** The count is also sent at this pace, which keeps proxies from closing the socket and notices an ended session. */
const HEARTBEAT_MS = 25_000;

/** Gives the function that closes every socket. */
export function acceptMessageSockets(server: Server, platform: Platform): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 256 });
  const logFailure = (error: unknown): void => platform.log.error("message socket failed", error);

  server.on("upgrade", async (request, connection, head) => {
    connection.on("error", () => connection.destroy());
    const path = request.url ?? "";
    const ticket = path.startsWith(SOCKET_PATH) ? /^[\w-]+$/.exec(path.slice(SOCKET_PATH.length))?.[0] : undefined;
    const sessionId = ticket && (await redeemTicket(platform.db, ticket).catch(logFailure));
    if (!sessionId) return void connection.end("HTTP/1.1 401 Unauthorized\r\nConnection: close\r\n\r\n");
    sockets.handleUpgrade(request, connection, head, (socket) => {
      feed(socket, platform, sessionId)
        .catch(logFailure)
        .finally(() => socket.close());
    });
  });

  return () => {
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
  };
}

async function feed(socket: WebSocket, platform: Platform, sessionId: string): Promise<void> {
  const closed = new AbortController();
  socket.on("close", () => closed.abort()).on("error", () => socket.terminate());
  const caller = await callerOfSession(platform, sessionId);
  if (!caller) return;
  for await (const _ of platform.signals.watch([inboxTopic(caller.userId)], HEARTBEAT_MS, closed.signal)) {
    if (!(await callerOfSession(platform, sessionId))) return;
    socket.send(JSON.stringify({ unread: await countUnread(platform.db, caller.userId) }));
  }
}
