/** The portal and the services both stop reading a file at its limit, and say the same. */

import { isArchiveName } from "./common/files/formats.ts";
import { MAX_ARCHIVE_MEGABYTES, MAX_FILE_MEGABYTES } from "./common/files/limits.ts";
import { type Notice, notice } from "./notices.ts";

export type SizeLimit = { megabytes: number; refusal: Notice };

export const USUAL_FILE_SIZE: SizeLimit = {
  megabytes: MAX_FILE_MEGABYTES,
  refusal: notice("file.tooLarge", { megabytes: MAX_FILE_MEGABYTES }),
};

const ARCHIVE_SIZE: SizeLimit = {
  megabytes: MAX_ARCHIVE_MEGABYTES,
  refusal: notice("archive.tooLarge", { megabytes: MAX_ARCHIVE_MEGABYTES }),
};

/** For an upload that takes documents and ZIPs of them. */
export function documentOrArchiveSize(name: string): SizeLimit {
  return isArchiveName(name) ? ARCHIVE_SIZE : USUAL_FILE_SIZE;
}
