import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { PaperLinks } from "#app/components/paper-links.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { letterLink } from "#contract/review/letters/values.ts";
import { reviewingNotices } from "#contract/review/notices.ts";
import type { Papers } from "#contract/review/papers/endpoints.ts";
import type { Reservation, Voiding } from "#contract/review/papers/values.ts";
import { type Conclusion, conclusionNames } from "#contract/review/particulars/values.ts";
import { messages } from "./messages.ts";

type Props = { documentId: string; papers: Papers };

export function LetterCard({ documentId, papers: { letters, isDraftStale } }: Props): ReactElement {
  const t = useT();
  return (
    <Card name="letter" about={t(messages.letterAbout)}>
      {letters.map(({ id, number, conclusion, issuer, issuedBy, issuedAt, voided, hasSlip, isOwn }) => (
        <article key={id} aria-label={number} className="space-y-2">
          <p>
            <span className="mr-2 font-bold">{number}</span>
            <Standing conclusion={conclusion} voided={voided}>
              {issuer} · {issuedBy} · {minuteOf(issuedAt)}
            </Standing>
          </p>
          <div className="cluster">
            <PaperLinks address={`/download/issuedLetter?id=${id}`} />
            {hasSlip && (
              <a href={`/download/slip?id=${documentId}&letterId=${id}&format=pdf`} className="link">
                {t(messages.slip)}
              </a>
            )}
            {isOwn && !voided && (
              <Link to={letterLink(documentId)} className="link">
                {t(messages.open)}
              </Link>
            )}
          </div>
        </article>
      ))}
      {!letters.some(({ isOwn, voided }) => isOwn && !voided) && (
        <div className="space-y-2">
          <p className="text-sm text-slate-600">{t(messages.draft)}</p>
          {isDraftStale && (
            <Callout tone="fault" className="text-sm">
              {t(messages.stale)}
            </Callout>
          )}
          <div className="cluster">
            <Link to={letterLink(documentId)} className={`button ${letters.length > 0 ? "" : "button-primary"}`}>
              {t(messages.edit)}
            </Link>
            {letters.length === 0 && <PaperLinks address={`/download/letter?id=${documentId}`} />}
          </div>
        </div>
      )}
    </Card>
  );
}

export function FormCard({
  documentId,
  isTender,
  papers: { forms, reservations },
}: Props & { isTender: boolean }): ReactElement {
  const t = useT();
  const isConcluded = forms.some(({ voided }) => !voided);
  const remedies: Record<Reservation, string> = {
    unread: `/detail?id=${documentId}`,
    undecided: `/detail?id=${documentId}&show=suspected`,
    unchecked: `/particulars?id=${documentId}`,
    otherLaw: `/detail?id=${documentId}&show=confirmed`,
  };
  return (
    <Card name={isTender ? "report" : "form"} about={t(isTender ? messages.reportAbout : messages.formAbout)}>
      {reservations.length > 0 && (
        <Callout tone="note" className="text-sm">
          {t(isTender ? messages.reserved : isConcluded ? messages.wereLeftOpen : messages.leftOpen)}
          <ul className="list-disc pl-5">
            {reservations.map((reservation) => (
              <li key={reservation} className="py-0.5">
                <Link to={remedies[reservation]} className="link">
                  {t(messages[reservation])}
                </Link>
              </li>
            ))}
          </ul>
        </Callout>
      )}
      {forms.map(({ id, conclusion, reviewer, reachedAt, voided }) => (
        <article key={id} aria-label={reviewer} className="space-y-2">
          <p>
            <Standing conclusion={conclusion} voided={voided}>
              {reviewer} · {minuteOf(reachedAt)}
            </Standing>
          </p>
          <div className="cluster">
            <PaperLinks address={`/download/form?id=${documentId}&conclusionId=${id}`} />
          </div>
        </article>
      ))}
      {!isConcluded && (
        <>
          <p className="text-sm text-slate-600">{t(messages.draftForm)}</p>
          <div className="cluster">
            <PaperLinks address={`/download/form?id=${documentId}`} />
          </div>
        </>
      )}
    </Card>
  );
}

export function AnnotatedCard({ documentId, papers: { annotations } }: Props): ReactElement {
  const t = useT();
  return (
    <Card name="annotated" about={t(messages.annotatedAbout)}>
      {annotations?.comments ? (
        <>
          <p className="text-sm text-slate-600">{t(messages.annotations, annotations)}</p>
          <div className="cluster">
            <PaperLinks address={`/download/annotated?id=${documentId}`} formats={["docx"]} />
          </div>
        </>
      ) : (
        <p>{t(annotations ? messages.nothingToAnnotate : reviewingNotices["paper.notDocx"])}</p>
      )}
    </Card>
  );
}

type StandingProps = { conclusion: Conclusion; voided: Voiding | null; children: ReactNode };

/** `children` says who reached the conclusion, and when. */
function Standing({ conclusion, voided, children }: StandingProps): ReactElement {
  const t = useT();
  return (
    <>
      <Badge tone={voided ? "fault" : "strong"}>{t(voided ? messages.void : conclusionNames[conclusion])}</Badge>
      <span className="block text-sm text-slate-600">{children}</span>
      {voided && <span className="block text-sm">{t(messages.voidedBy, { ...voided, at: minuteOf(voided.at) })}</span>}
    </>
  );
}

type CardProps = { name: "letter" | "form" | "report" | "annotated"; about: string; children: ReactNode };

function Card({ name, about, children }: CardProps): ReactElement {
  const t = useT();
  return (
    <section aria-labelledby={name} className="card grid grid-cols-1 gap-x-10 gap-y-3 p-5 lg:grid-cols-2">
      <div>
        <h2 id={name} className="text-lg font-bold">
          {t(messages[name])}
        </h2>
        <p className="mt-1 text-sm leading-relaxed text-slate-600">{about}</p>
      </div>
      <div className="space-y-3">{children}</div>
    </section>
  );
}
