import type { ReactElement, ReactNode } from "react";
import { useAddress } from "#app/components/address.ts";
import { useT } from "#app/components/words.ts";
import { TextArea } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { messages } from "./messages.ts";

/** One finding or one problem. `findingId` names the page that a refused post comes back to, and `about` its heading. */
export type Subject = { id: string; target: string; version: string; findingId: string; about: string };

type Props = { subject: Subject; isOffered: boolean };

/** A form that was refused stays, even if it is no longer offered, so that its error and what was typed still show. */
function AnswerForm({
  intent,
  subject: { findingId, about: _about, ...hidden },
  isOffered,
  opener,
  children,
}: Props & { intent: string; opener?: string; children: ReactNode }): ReactElement | null {
  const id = `${intent}-${hidden.target}`;
  const wasRefused = useRejection(id) !== undefined;
  const action = useAddress()({ finding: findingId });
  if (!isOffered && !wasRefused) return null;
  const form = (
    <PostForm {...{ intent, id, hidden, action }} className={opener ? "mt-2" : "mb-1 mr-3"}>
      {children}
    </PostForm>
  );
  return opener ? (
    <details open={wasRefused} className="rejecting mb-1 mr-3">
      <summary className="button button-small">{opener}</summary>
      {form}
    </details>
  ) : (
    form
  );
}

function Send({ about, isPlain, children }: { about: string; isPlain?: boolean; children: string }): ReactElement {
  return (
    <button type="submit" aria-describedby={about} className={`button button-small ${isPlain ? "" : "button-primary"}`}>
      {children}
    </button>
  );
}

export function ButtonForm({
  intent,
  label,
  ...props
}: Props & { intent: "accept" | "undo"; label: string }): ReactElement {
  return (
    <AnswerForm {...props} intent={intent}>
      {props.isOffered && (
        <Send about={props.subject.about} isPlain={intent === "undo"}>
          {label}
        </Send>
      )}
    </AnswerForm>
  );
}

export function EditForm({ wording, ...props }: Props & { wording: string }): ReactElement {
  const t = useT();
  return (
    <AnswerForm {...props} intent="edit" opener={t(messages.edit)}>
      <TextArea
        name="wording"
        lang="zh-CN"
        label={t(messages.editLabel)}
        hint={t(messages.editHint)}
        defaultValue={wording}
        className="mb-2"
      />
      <Send about={props.subject.about}>{t(messages.save)}</Send>
    </AnswerForm>
  );
}

export function KeepForm({ opener, label, ...props }: Props & { opener: string; label: string }): ReactElement {
  const t = useT();
  return (
    <AnswerForm {...props} intent="keep" opener={opener}>
      <TextArea name="reason" label={t(messages.keepLabel)} rows={2} className="mb-2" />
      <Send about={props.subject.about}>{label}</Send>
    </AnswerForm>
  );
}
