import type { ReactElement } from "react";
import { PAPER_FORMATS, type PaperFormat } from "#contract/values/papers.ts";
import { catalogue } from "#contract/values/wording.ts";
import { Icon } from "./icon.tsx";
import { useSay } from "./words.ts";

const messages = catalogue({
  docx: { zh: "下载 .docx", en: "Download .docx" },
  pdf: { zh: "下载 PDF", en: "Download PDF" },
});

/** A link for each format of the paper at `address`. They belong in a `cluster`. */
export function PaperLinks({
  address,
  formats = PAPER_FORMATS,
}: {
  address: string;
  formats?: readonly PaperFormat[];
}): ReactElement {
  const say = useSay();
  return (
    <>
      {formats.map((format) => (
        <a key={format} href={`${address}&format=${format}`} className="button">
          <Icon name="download" />
          {say(messages[format])}
        </a>
      ))}
    </>
  );
}
