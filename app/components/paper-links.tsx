import type { ReactElement } from "react";
import { catalogue } from "#contract/common/wording.ts";
import { PAPER_FORMATS, type PaperFormat } from "#contract/review/papers/values.ts";
import { Icon } from "./icon.tsx";
import { useT } from "./words.ts";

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
  const t = useT();
  return (
    <>
      {formats.map((format) => (
        <a key={format} href={`${address}&format=${format}`} className="button">
          <Icon name="download" />
          {t(messages[format])}
        </a>
      ))}
    </>
  );
}
