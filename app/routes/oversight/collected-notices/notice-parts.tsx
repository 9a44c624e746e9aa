import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { dayOf } from "#contract/common/calendar.ts";
import type { SiteNotice } from "#contract/oversight/collecting/endpoints.ts";
import { noticeStateNames } from "#contract/oversight/collecting/values.ts";
import { noticeWords } from "./messages.ts";

export type NoticeRow = Omit<SiteNotice, "problem"> & { problem: string | null };

export function NoticeState({
  row: { state, repealedAt, vanishedAt, isListed, problem },
}: {
  row: NoticeRow;
}): ReactElement {
  const t = useT();
  const markedAt = repealedAt ?? vanishedAt;
  return (
    <>
      <Badge tone={state === "measure" ? "brand" : state === "failed" ? "fault" : "plain"}>
        {t(noticeStateNames[state])}
      </Badge>{" "}
      {markedAt && <span className="text-slate-600">{t(noticeWords.since, { day: dayOf(markedAt) })}</span>}
      {!markedAt && !isListed && <Badge>{t(noticeWords.unlisted)}</Badge>}
      {problem && <p className="text-fault">{problem}</p>}
    </>
  );
}

export function TakeBack({ row: { id, title } }: { row: NoticeRow }): ReactElement {
  return (
    <PostForm intent="takeBack" hidden={{ id }}>
      <button type="submit" className="button button-small">
        {useT()(noticeWords.takeBack)}
        <span className="sr-only"> {title}</span>
      </button>
    </PostForm>
  );
}
