import { type ChangeEvent, type ReactElement, useState } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { useT } from "#app/components/words.ts";
import { isArchiveName } from "#contract/common/files/formats.ts";
import { MAX_ARCHIVE_MEGABYTES, MAX_FILE_MEGABYTES, MEGABYTE } from "#contract/common/files/limits.ts";
import { fileSizeNotices } from "#contract/common/files/size-notices.ts";
import { catalogue } from "#contract/common/wording.ts";
import { OVERSIZE_FIELD } from "./rejection.ts";

const messages = catalogue({ refused: { zh: "以下文件未能上传：", en: "These files were not uploaded:" } });

export type RefusedFile = { name: string; cause: string };

export function RefusedList({ refused }: { refused: RefusedFile[] }): ReactElement {
  const t = useT();
  return (
    <>
      <p className="font-bold">{t(messages.refused)}</p>
      <ul>
        {refused.map(({ name, cause }) => (
          <li key={name}>
            <span className="font-medium">{name}</span> — {cause}
          </li>
        ))}
      </ul>
    </>
  );
}

/** With `isReported`, their names travel with the form, so that the outcome of a batch lists them too. */
export function OversizeFiles({
  files,
  isReported,
}: {
  files: RefusedFile[];
  isReported?: boolean;
}): ReactElement | null {
  if (files.length === 0) return null;
  return (
    <Announcement tone="fault" occasion={files} className="mb-4">
      <RefusedList refused={files} />
      {isReported && files.map(({ name }) => <input key={name} type="hidden" name={OVERSIZE_FIELD} value={name} />)}
    </Announcement>
  );
}

type Oversize = { oversize: RefusedFile[]; setAsideOversize(event: ChangeEvent<HTMLInputElement>): void };

/** For a file field's `onChange`. The server refuses these files too, but only after the slow line has carried them. */
export function useOversize({ takesArchives = false } = {}): Oversize {
  const t = useT();
  const [oversize, setOversize] = useState<RefusedFile[]>([]);

  function causeFor({ name, size }: File): string | undefined {
    const isArchive = takesArchives && isArchiveName(name);
    const megabytes = isArchive ? MAX_ARCHIVE_MEGABYTES : MAX_FILE_MEGABYTES;
    if (size <= megabytes * MEGABYTE) return undefined;
    return t(fileSizeNotices[isArchive ? "archive.tooLarge" : "file.tooLarge"], { megabytes });
  }

  function setAsideOversize({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const refused: RefusedFile[] = [];
    const rest = new DataTransfer();
    for (const file of Array.from(input.files ?? [])) {
      const cause = causeFor(file);
      if (cause) refused.push({ name: file.name, cause });
      else rest.items.add(file);
    }
    setOversize(refused);
    if (refused.length > 0) input.files = rest.files;
  }

  return { oversize, setAsideOversize };
}
