export type SaveState = "saved" | "saving" | "unreachable" | "refused" | "ended";

/** How one request ended. */
export type Delivery = Exclude<SaveState, "saving">;

export type Saver<Answers> = { save(answers: Answers): void; retryNow(): void };

const RETRY_AFTER_MS = [1000, 2000, 4000, 8000];

/**
 * Sends the latest answers, one request at a time, until they are saved or the attempt has ended. It reports "saved"
 * only when nothing newer is waiting.
 */
export function createSaver<Answers>(
  send: (answers: Answers) => Promise<Delivery>,
  report: (state: SaveState) => void,
): Saver<Answers> {
  let waiting: Answers | undefined;
  let isSending = false;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function flush(): Promise<void> {
    if (isSending || waiting === undefined) return;
    clearTimeout(timer);
    const answers = waiting;
    isSending = true;
    const delivery = await send(answers);
    isSending = false;
    if (delivery === "unreachable" || delivery === "refused") {
      timer = setTimeout(flush, RETRY_AFTER_MS[Math.min(failures++, RETRY_AFTER_MS.length - 1)]);
      return report(delivery);
    }
    failures = 0;
    if (delivery === "saved" && waiting !== answers) return flush();
    waiting = undefined;
    report(delivery);
  }

  return {
    save(answers) {
      waiting = answers;
      // A warning stays until a save has gone through.
      if (failures === 0) report("saving");
      void flush();
    },
    retryNow: () => void flush(),
  };
}
