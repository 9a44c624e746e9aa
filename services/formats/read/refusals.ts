import { MAX_CHARACTERS } from "#contract/common/files/limits.ts";
import { notice, Refusal } from "#contract/notices.ts";

export function damaged(cause?: unknown): Refusal {
  return new Refusal(notice("file.damaged"), { cause });
}

export function tooLong(): Refusal {
  return new Refusal(notice("file.tooLong", { characters: MAX_CHARACTERS.toLocaleString("en") }));
}

export function unpacksTooLarge(): Refusal {
  return new Refusal(notice("file.unpacksTooLarge"));
}

export function encrypted(): Refusal {
  return new Refusal(notice("file.encrypted"));
}

export function saveAs(found: string, wanted: string): Refusal {
  return new Refusal(notice("file.saveAs", { found, wanted }));
}

/** For a library loaded on demand. If it is missing on this server, the file is not to blame. */
export function installed<T>(loading: Promise<T>): Promise<T> {
  return loading.catch((cause: unknown) => {
    throw new Refusal(notice("file.readerMissing"), { cause });
  });
}
