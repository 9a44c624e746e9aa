import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useHasScreen } from "#app/components/use-menu.ts";
import { useT } from "#app/components/words.ts";
import { canBeExempt } from "#contract/common/findings.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { Card } from "#contract/review/documents/finding-endpoints.ts";
import { RULE_EDITOR, RULE_LIBRARY, rejectedClausesLink } from "#contract/review/rule-library/values.ts";
import type { View } from "./view.ts";

const messages = catalogue({
  makeRule: { zh: "据此新建规则", en: "Make a rule of this" },
  exempt: { zh: "批准豁免…", en: "Approve an exemption…" },
});

/** The ways from a decided finding to the institution's rule library. */
export function LibraryLinks({ finding, record }: { finding: Card } & Pick<View, "record">): ReactElement {
  const t = useT();
  const { id, decision, source } = finding;
  const keepsLibrary = useHasScreen(RULE_LIBRARY) && !record.seal;
  const wasExempt = finding.history.some(({ act }) => act === "exempted");
  const about = { "aria-describedby": `heading-${id}`, className: "link mt-2 inline-block print:hidden" };
  return (
    <>
      {keepsLibrary && source === "reviewer" && decision !== "rejected" && (
        <Link to={`${RULE_EDITOR}?finding=${id}`} {...about}>
          {t(messages.makeRule)}
        </Link>
      )}
      {keepsLibrary && canBeExempt(finding) && decision === "rejected" && !wasExempt && (
        <Link to={`${rejectedClausesLink()}&exempt=${id}`} {...about}>
          {t(messages.exempt)}
        </Link>
      )}
    </>
  );
}
