import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { catalogue } from "#contract/common/wording.ts";
import { particularsLink } from "#contract/review/particulars/values.ts";
import { Callout } from "./callout.tsx";
import { useT } from "./words.ts";

const messages = catalogue({
  unchecked: {
    zh: "尚未登记人工通读核对，审查表不会填“否”。作出结论后，审查表不能再改。",
    en: "Nobody has recorded reading the text through, so the review form will not answer “no”. A conclusion fixes the form for good.",
  },
  record: { zh: "先去登记", en: "Record it first" },
});

/** Stands beside the button that concludes a review, which is the last moment at which this can be mended. */
export function UncheckedNote({ documentId }: { documentId: string }): ReactElement {
  const t = useT();
  return (
    <Callout tone="note" className="text-sm">
      {t(messages.unchecked)}{" "}
      <Link to={particularsLink(documentId)} className="link">
        {t(messages.record)}
      </Link>
    </Callout>
  );
}
