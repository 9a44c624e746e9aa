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
