import type { Platform } from "./index.ts";

/** Something that a lower area tells whichever higher ones care. Listeners run in the publisher's transaction, or share a new one. */
export type AreaEvent<Payload> = {
  publish(platform: Platform, payload: Payload): Promise<void>;
  /** For an area's `listeners`. It takes effect when `server/` wires it to a platform. */
  on(react: (payload: Payload, platform: Platform) => Promise<void>): Listener;
};

export type Listener = { wire(platform: Platform): void };

export function areaEvent<Payload>(): AreaEvent<Payload> {
  // By database, since a handler's context is a copy of the platform and one process may have several open.
  const wired = new WeakMap<Platform["db"], ((payload: Payload, platform: Platform) => Promise<void>)[]>();
  return {
    publish: (platform, payload) =>
      platform.db.transaction(async () => {
        for (const react of wired.get(platform.db) ?? []) await react(payload, platform);
      }),
    on: (react) => ({ wire: ({ db }) => void wired.set(db, [...(wired.get(db) ?? []), react]) }),
  };
}
