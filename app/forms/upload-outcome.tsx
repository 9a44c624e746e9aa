import { Link } from "@remix-run/react";
import { type ReactElement, useEffect, useState } from "react";
import { useAddress } from "#app/components/address.ts";
import { Announcement } from "#app/components/announcement.tsx";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import { type RefusedFile, RefusedList } from "./refused-files.tsx";
import type { Rejected } from "./rejection.ts";
import { usePostResult } from "./use-post-result.ts";

const messages = catalogue({ dismiss: { zh: "知道了", en: "Dismiss" } });

/** What an upload answers with when its user must read how it went. `outcome` tells of the files that were taken. */
export type UploadReport = { outcome: string[]; refused: RefusedFile[] };

/** The reports that nobody has dismissed, by `place`. Only effects write it, so it stays empty on the server. */
const undismissed = new Map<string, UploadReport>();

/** With scripts it stays until it is dismissed, even across other screens. `place` names where the files were sent. */
export function UploadOutcome({ place }: { place: string }): ReactElement | null {
  const t = useT();
  const here = useAddress()({});
  const result = usePostResult<UploadReport | Rejected>();
  const [dismissed, setDismissed] = useState<UploadReport>();
  const latest = result && "refused" in result ? result : undefined;
  const earlier = undismissed.get(place);
  const report = latest && latest !== dismissed ? withEarlier(latest, earlier) : earlier;
  useEffect(() => {
    if (report) undismissed.set(place, report);
  }, [place, report]);
  if (!report) return null;

  function dismiss(): void {
    undismissed.delete(place);
    setDismissed(latest ?? report);
  }

  return (
    <Announcement tone={report.refused.length > 0 ? "fault" : "note"} occasion={latest} className="mb-4">
      {report.outcome.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {report.refused.length > 0 && <RefusedList refused={report.refused} />}
      <Link to={here} replace preventScrollReset onClick={dismiss} className="button button-small mt-2">
        {t(messages.dismiss)}
      </Link>
    </Announcement>
  );
}

function withEarlier(latest: UploadReport, earlier: UploadReport | undefined): UploadReport {
  const others = earlier?.refused.filter(({ name }) => !latest.refused.some((file) => file.name === name)) ?? [];
  return { ...latest, refused: [...latest.refused, ...others] };
}
