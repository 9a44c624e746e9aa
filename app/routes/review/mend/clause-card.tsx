import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { JumpLink } from "#app/components/jump-link.tsx";
import { useT } from "#app/components/words.ts";
import { findingAnchor } from "#contract/review/documents/values.ts";
import type { MendingCard, MendingPage } from "#contract/review/mending/endpoints.ts";
import { ButtonForm, EditForm, KeepForm } from "./answer-forms.tsx";
import { answerNames, messages } from "./messages.ts";

type Props = { documentId: string; card: MendingCard; page: MendingPage };

export function ClauseCard({ documentId, card, page }: Props): ReactElement {
  const t = useT();
  const { id, answer, original, wording, offer, version, nextId } = card;
  const subject = { id: documentId, target: id, version, findingId: id, about: `heading-${id}` };
  const isEdited = wording !== null && wording !== original;
  const isOpen = answer === "open";
  return (
    <article
      id={findingAnchor(id)}
      tabIndex={-1}
      aria-labelledby={subject.about}
      className="card scroll-my-1 p-4 text-sm leading-relaxed"
    >
      <div className="cluster">
        <h3 id={subject.about} lang="zh-CN" className="text-base font-bold">
          {card.number}. {card.location}
        </h3>
        <Badge tone={isOpen ? "plain" : "strong"}>{t(answerNames[answer])}</Badge>
        {card.isConfirmed && <Badge tone="brand">{t(messages.confirmed)}</Badge>}
      </div>
      <dl className="my-3 grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-2">
        <Entry term={t(messages.original)}>{original}</Entry>
        <Entry term={t(messages.opinion)}>{card.reason + card.advice}</Entry>
        {isEdited && (
          <Entry term={t(messages.wording)}>
            <b>{wording || t(messages.deleted)}</b>
          </Entry>
        )}
        {offer !== null && (
          <Entry term={t(messages.offer)}>
            <b>{offer || t(messages.deletion)}</b>
          </Entry>
        )}
        {card.keptBecause && <Entry term={t(messages.keptBecause)}>{card.keptBecause}</Entry>}
      </dl>
      {isEdited && wording && <Recheck {...card} />}
      {card.isShared && <p className="mb-2 text-slate-600">{t(messages.shared)}</p>}
      {!page.successorId && (
        <div key={version} className="flex flex-wrap items-start print:hidden">
          <ButtonForm
            intent="accept"
            subject={subject}
            isOffered={offer !== null}
            label={t(offer ? messages.accept : messages.acceptDeletion)}
          />
          {!isOpen && nextId && (
            <FindingLink id={nextId} page={page} className="button button-small mb-1 mr-3">
              {t(messages.next)}
            </FindingLink>
          )}
          <EditForm subject={subject} isOffered={wording !== null} wording={wording ?? ""} />
          <KeepForm subject={subject} isOffered={isOpen} opener={t(messages.keep)} label={t(messages.keepNow)} />
          <ButtonForm intent="undo" subject={subject} isOffered={!isOpen} label={t(messages.undo)} />
        </div>
      )}
    </article>
  );
}

function Entry({ term, children }: { term: string; children: ReactNode }): ReactElement {
  return (
    <>
      <dt className="max-w-20 text-slate-600">{term}</dt>
      <dd lang="zh-CN" className="whitespace-pre-line">
        {children}
      </dd>
    </>
  );
}

function Recheck({ flags, needsPerson }: MendingCard): ReactElement {
  const t = useT();
  const isClear = flags?.length === 0;
  return (
    <Callout tone={!isClear ? "fault" : needsPerson ? "note" : "done"} className="mb-3">
      <p>{t(isClear ? messages.clear : flags ? messages.flagged : messages.unchecked)}</p>
      {flags?.map(({ citation, reason }) => (
        <p key={citation + reason} lang="zh-CN">
          {citation}：{reason}
        </p>
      ))}
      {needsPerson && <p>{t(messages.needsPerson)}</p>}
    </Callout>
  );
}

/** It loads another page only if the finding is not on this one. */
export function FindingLink({
  id,
  page,
  ...link
}: {
  id: string;
  page: MendingPage;
  className: string;
  children: ReactNode;
}): ReactElement {
  const address = useAddress();
  const isHere = page.problems.some(({ findings }) => findings.some((each) => each.id === id));
  const anchor = findingAnchor(id);
  return isHere ? <JumpLink target={anchor} {...link} /> : <Link to={address({ finding: id }, anchor)} {...link} />;
}
