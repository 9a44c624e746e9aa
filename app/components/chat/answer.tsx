import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { useT } from "#app/components/words.ts";
import { checklistNames } from "#contract/knowledge/chat/efficiency.ts";
import type { Point, Source } from "#contract/knowledge/chat/endpoints.ts";
import { chatWords, sourceTypeNames } from "./messages.ts";
import { type AnswerView, sourceAnchor } from "./view.ts";

/** With more points than this, each shows its clause and opens to its reasons, unless those were asked for. */
const MOST_OPEN = 3;

/** What the rules say. It stands above the model's reply, and is the same with or without one. */
export function RulesAnswer({ answer, isFollowUp }: { answer: AnswerView; isFollowUp: boolean }): ReactElement {
  const t = useT();
  const { remarks, gaps, passage, points } = answer;
  const toVerify = points.filter(({ isToVerify }) => isToVerify);
  const cardOf = (point: Point): ReactElement => (
    <PointCard key={points.indexOf(point)} point={point} isOpen={isFollowUp || points.length <= MOST_OPEN} />
  );
  return (
    <div className="space-y-3">
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {gaps.length > 0 && (
        <Callout tone="fault" className="text-sm">
          {gaps.map((gap) => (
            <p key={gap}>{gap}</p>
          ))}
        </Callout>
      )}
      {passage && (
        <blockquote lang="zh-CN" className="border-l-4 border-slate-300 bg-slate-50 px-3 py-2 font-serif">
          {passage}
        </blockquote>
      )}
      {points.filter(({ isToVerify }) => !isToVerify).map(cardOf)}
      {toVerify.length > 0 && <h4 className="pt-1 text-sm font-bold text-slate-700">{t(chatWords.toVerify)}</h4>}
      {toVerify.map(cardOf)}
    </div>
  );
}

function PointCard({ point, isOpen }: { point: Point; isOpen: boolean }): ReactElement {
  const t = useT();
  const { number, location, quote, risk, item, standard, isToVerify } = point;
  return (
    <details open={isOpen} className="rounded-lg border border-slate-200 text-sm leading-relaxed">
      <summary className="rounded-lg px-3 py-2 hover:bg-slate-50">
        {number > 0 ? (
          <span lang="zh-CN" className="mr-2 font-bold">
            {number}. {location}
          </span>
        ) : (
          <span className="mr-2 font-bold">{t(chatWords.ofMessage)}</span>
        )}
        {risk && <RiskBadge risk={risk} />} {isToVerify && <Badge>{t(chatWords.verify)}</Badge>}
        {item && <Badge tone="brand">{t(checklistNames[item])}</Badge>}
        <span lang="zh-CN" className="mt-1 block font-serif text-base">
          {quote.replace(/\n/g, "")}
        </span>
      </summary>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1.5 border-t border-slate-200 px-3 py-2.5">
        {standard && (
          <>
            <dt className="text-slate-600">{t(chatWords.standard)}</dt>
            <dd lang="zh-CN">
              <Title title={standard.citation} link={standard.link} />
            </dd>
          </>
        )}
        <dt className="text-slate-600">{t(chatWords.reason)}</dt>
        <dd lang="zh-CN">{point.reason}</dd>
        <dt className="text-slate-600">{t(chatWords.suggestion)}</dt>
        <dd lang="zh-CN">{point.suggestion}</dd>
      </dl>
    </details>
  );
}

export function Sources({ turn, sources, isOpen }: { turn: number; sources: Source[]; isOpen: boolean }): ReactElement {
  const t = useT();
  return (
    <details open={isOpen} className="text-sm">
      <summary className="rounded font-medium text-slate-700">
        {t(chatWords.sources, { count: sources.length })}
      </summary>
      <ul className="mt-2 space-y-2">
        {sources.map(({ number, type, title, text, link, isFictional }) => (
          <li key={number} id={sourceAnchor(turn, number)} tabIndex={-1} className="flex rounded bg-slate-50 px-3 py-2">
            <span className="min-w-8 shrink-0 font-bold text-slate-600">[{number}]</span>
            <div className="min-w-0">
              <p>
                <Badge>{t(sourceTypeNames[type])}</Badge> <Title title={title} link={link} />{" "}
                {isFictional && <Badge tone="brand">{t(chatWords.fictional)}</Badge>}
              </p>
              <p lang="zh-CN" className="mt-0.5 whitespace-pre-line leading-relaxed text-slate-700">
                {text}
              </p>
            </div>
          </li>
        ))}
      </ul>
      {sources.some(({ type }) => type === "lesson") && (
        <p className="mt-2 text-slate-600">{t(chatWords.lessonCaveat)}</p>
      )}
    </details>
  );
}

function Title({ title, link }: Pick<Source, "title" | "link">): ReactElement {
  return (
    <span lang="zh-CN" className="font-medium">
      {link ? (
        <Link to={link} className="link">
          {title}
        </Link>
      ) : (
        title
      )}
    </span>
  );
}
