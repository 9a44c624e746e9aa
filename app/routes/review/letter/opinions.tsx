import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { PaperLinks } from "#app/components/paper-links.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { type Opinion, stepNames, verdictNames } from "#contract/review/letters/sign-off.ts";
import { signOffMessages as messages } from "./sign-off-messages.ts";

type Props = { documentId: string; opinions: readonly Opinion[]; className?: string };

/** The 审批单 on the screen. */
export function Opinions({ documentId, opinions, className = "" }: Props): ReactElement | null {
  const t = useT();
  if (opinions.length === 0) return null;
  return (
    <section aria-labelledby="slip" className={`card space-y-3 p-5 print:hidden ${className}`}>
      <h2 id="slip" className="text-lg font-bold">
        {t(messages.slip)}
      </h2>
      <ol className="space-y-3">
        {opinions.map(({ step, verdict, text, name, isStandIn, at }, index) => (
          <li key={index} className="border-l-2 border-slate-300 pl-3">
            <p className="text-sm text-slate-600">
              <Badge tone={verdict === "agreed" ? "brand" : "fault"}>
                {t(verdict === "agreed" ? stepNames[step] : verdictNames[verdict])}
              </Badge>{" "}
              {isStandIn ? t(messages.standingIn, { name }) : name} · {minuteOf(at)}
            </p>
            <p className="whitespace-pre-line break-words">{text}</p>
          </li>
        ))}
      </ol>
      <div className="cluster">
        <PaperLinks address={`/download/slip?id=${documentId}`} />
      </div>
    </section>
  );
}
