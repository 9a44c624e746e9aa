import type { ReactElement, ReactNode } from "react";
import { common, useT } from "#app/components/words.ts";
import { Checkbox, Choices } from "#app/forms/choices.tsx";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { GOVERNMENT_LEVELS, governmentLevelNames } from "#contract/common/people.ts";
import type { Particulars } from "#contract/review/particulars/endpoints.ts";
import {
  CONSULTED,
  consultedNames,
  DOCUMENT_TYPES,
  documentTypeNames,
  EXCEPTION_GROUNDS,
  EXCEPTION_REMINDER_DAYS,
  type Exception,
  groundNames,
} from "#contract/review/particulars/values.ts";
import { messages } from "./messages.ts";

type Props = { documentId: string; saved: Particulars; canSave: boolean };

type FieldName = keyof typeof messages & keyof (Particulars & Exception);
type Filled = { name: string; label: string; defaultValue: string };

export function ParticularsForm({ documentId, saved, canSave }: Props): ReactElement {
  const t = useT();
  const optionsOf = useOptions();

  const { exception } = saved;
  const unchosen = { value: "", label: t(common.choose) };
  const field = (name: FieldName, value: string | number | null | undefined): Filled => ({
    name,
    label: t(messages[name]),
    defaultValue: String(value ?? ""),
  });
  return (
    <PostForm intent="save" hidden={{ documentId }}>
      <SeenVersion version={saved.version} />
      <fieldset disabled={!canSave} className="grid min-w-0 grid-cols-1 items-start gap-4 xl:grid-cols-2">
        <div className="space-y-4">
          <Section title={t(messages.measure)}>
            <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
              <Select
                {...field("documentType", saved.documentType)}
                options={[unchosen, ...optionsOf(DOCUMENT_TYPES, documentTypeNames)]}
              />
              <Select
                {...field("governmentLevel", saved.governmentLevel)}
                options={[unchosen, ...optionsOf(GOVERNMENT_LEVELS, governmentLevelNames)]}
              />
              <TextField {...field("sector", saved.sector)} />
              <TextField {...field("contact", saved.contact)} />
            </div>
          </Section>
          <Section title={t(messages.hearing)}>
            <Choices
              name="consulted"
              label={t(messages.consulted)}
              options={optionsOf(CONSULTED, consultedNames)}
              defaultValue={saved.consulted}
              isMultiple
            />
            <TextArea {...field("consultation", saved.consultation)} />
            <TextArea {...field("expertOpinion", saved.expertOpinion)} rows={2} />
          </Section>
        </div>
        <div className="space-y-4">
          <Section title={t(messages.exception)}>
            <Select
              {...field("ground", exception?.ground)}
              hint={t(messages.exceptionHint)}
              options={[{ value: "", label: t(messages.noException) }, ...optionsOf(EXCEPTION_GROUNDS, groundNames)]}
            />
            <TextArea {...field("effect", exception?.effect)} rows={2} />
            <TextArea {...field("reasons", exception?.reasons)} hint={t(messages.reasonsHint)} rows={2} />
            <TextArea {...field("noAlternative", exception?.noAlternative)} rows={2} />
            <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
              <TextField
                {...field("endsOn", exception?.endsOn)}
                type="date"
                hint={t(messages.endsOnHint, { days: Math.max(...EXCEPTION_REMINDER_DAYS) })}
              />
              <TextArea {...field("endCondition", exception?.endCondition)} rows={2} />
            </div>
            <TextArea {...field("termReason", exception?.termReason)} rows={2} />
          </Section>
          <Section title={t(messages.checking)}>
            <Checkbox
              name="isCheckedThrough"
              label={t(messages.isCheckedThrough)}
              hint={t(messages.checkedHint)}
              defaultChecked={saved.isCheckedThrough}
            />
          </Section>
        </div>
      </fieldset>
      {canSave && (
        <button type="submit" className="button button-primary mt-4">
          {t(common.save)}
        </button>
      )}
    </PostForm>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="card space-y-3 p-5">
      <h2 className="text-lg font-bold">{title}</h2>
      {children}
    </section>
  );
}
