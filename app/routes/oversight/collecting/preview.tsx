import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { COLUMNS_LINK } from "#contract/oversight/collecting/values.ts";
import { ScheduleField } from "./dialogs.tsx";
import { messages } from "./messages.ts";
import type { PreviewView } from "./view.ts";

export function PreviewPage({ preview }: { preview: PreviewView }): ReactElement {
  const t = useT();
  const { id, name, address, unitName, entries, pagesRead, pageCount, isWhole, trial, problems } = preview;
  return (
    <Page
      title={t(messages.previewTitle)}
      lead={<span className="break-all">{`${unitName} · ${address}`}</span>}
      back={{ to: COLUMNS_LINK, label: t(messages.title) }}
    >
      <div className="card space-y-3 p-5">
        <p>
          {t(isWhole ? messages.previewWhole : messages.previewPart, { pages: pagesRead, count: entries.length })}{" "}
          {!isWhole && pageCount && t(messages.pageCount, { pages: pageCount })} {trial}
        </p>
        {problems.map((problem) => (
          <Callout key={problem} tone="fault">
            {problem}
          </Callout>
        ))}
        <PostForm intent="register" hidden={{ id }}>
          <div className="cluster items-end">
            <TextField name="name" label={t(messages.name)} defaultValue={name} className="w-80 max-w-full" />
            <ScheduleField schedule="weekly" />
            <button type="submit" className="button button-primary">
              {t(messages.start)}
            </button>
          </div>
        </PostForm>
      </div>
      <ListSection id="entries" title={name}>
        <Table
          caption={t(messages.previewTitle)}
          rows={entries.map((entry) => ({ ...entry, id: entry.address }))}
          columns={[
            { heading: t(messages.documentTitle), cell: ({ title }) => title },
            { heading: t(messages.date), cell: ({ issuedOn }) => issuedOn, className: "whitespace-nowrap" },
          ]}
        />
      </ListSection>
    </Page>
  );
}
