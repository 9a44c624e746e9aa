import { connect, createServer, type Socket } from "node:net";

export type Relay = {
  /** The connections that are open now pass nothing more and are never closed, as in a failover. New ones work. */
  silence(): void;
  close(): void;
};

/** Stands between the server and the run's own PostgreSQL. */
export function startRelay(port: number, databasePort: number): Relay {
  const passing = new Set<Socket>();
  const silenced: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(databasePort, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      passing.add(from);
      from.on("error", () => {}).on("close", () => passing.delete(from) && to.destroy());
      from.pipe(to);
    }
  }).listen(port, "127.0.0.1");
  return {
    silence() {
      for (const socket of passing) silenced.push(socket.unpipe().pause());
      passing.clear();
    },
    close() {
      server.close();
      for (const socket of [...passing, ...silenced]) socket.destroy();
    },
  };
}
