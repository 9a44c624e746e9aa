import { useEffect, useState } from "react";
import { SOCKET_PATH } from "#contract/common/wire.ts";

const FIRST_RETRY_MS = 1000;
const POLL_MS = 30_000;

/**
 * The count of unread messages, kept live over the socket. Asking for a ticket also brings the count, so where no
 * socket can be opened, the attempts to reconnect settle into plain polling.
 */
export function useUnreadCount(loaded: { unread: number }): number {
  const [live, setLive] = useState<{ unread: number }>();
  useEffect(() => setLive(undefined), [loaded]);

  useEffect(() => {
    let socket: WebSocket | undefined;
    let timer: number | undefined;
    let wait = FIRST_RETRY_MS;
    let isStopped = false;

    function retry(): void {
      if (isStopped) return;
      timer = window.setTimeout(connect, wait);
      wait = Math.min(wait * 2, POLL_MS);
    }

    async function connect(): Promise<void> {
      try {
        const response = await fetch("/inbox", { redirect: "manual" });
        // The login has ended. The user is told at their next step, not by losing the page they are on.
        // They may sign in again in another tab, so coming back to this one asks once more.
        if (isStopped) return;
        if (response.status === 401) return window.addEventListener("focus", connect, { once: true });
        const { unread, ticket }: { unread: number; ticket: string } = await response.json();
        if (isStopped || !response.ok) return retry();
        setLive({ unread });
        socket = new WebSocket(`${window.location.origin.replace(/^http/, "ws")}${SOCKET_PATH}${ticket}`);
        socket.onclose = retry;
        socket.onmessage = ({ data }) => {
          wait = FIRST_RETRY_MS;
          setLive(JSON.parse(data));
        };
      } catch {
        retry();
      }
    }

    void connect();
    return () => {
      isStopped = true;
      window.clearTimeout(timer);
      window.removeEventListener("focus", connect);
      socket?.close();
    };
  }, []);

  return (live ?? loaded).unread;
}
