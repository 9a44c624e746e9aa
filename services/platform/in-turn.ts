export type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

/** A queue of its own: each piece of work starts when the one before it has settled, however that ended. */
export function takeTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

export type FairQueue = {
  run<T>(key: string, work: () => Promise<T>): Promise<T>;
  /** How many have not begun, of one key or of all. */
  waiting(key?: string): number;
};

/** Runs `lanes` pieces of work at a time. The keys take turns, however much each has waiting. */
export function takeTurnsByKey(lanes: number): FairQueue {
  const lines = new Map<string, (() => void)[]>();
  let free = lanes;

  function next(): void {
    const [[key, [begin, ...rest]] = ["", []]] = lines;
    if (!begin || free === 0) return;
    // A Map keeps the order of insertion, so this sends the key to the back.
    lines.delete(key);
    if (rest.length > 0) lines.set(key, rest);
    free--;
    begin();
  }

  return {
    async run(key, work) {
      await new Promise<void>((begin) => {
        lines.set(key, [...(lines.get(key) ?? []), begin]);
        next();
      });
      try {
        return await work();
      } finally {
        free++;
        next();
      }
    },
    waiting: (key) => (key === undefined ? [...lines.values()].flat() : (lines.get(key) ?? [])).length,
  };
}
