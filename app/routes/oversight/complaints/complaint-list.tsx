import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import type { complaintEndpoints } from "#contract/oversight/complaints/endpoints.ts";
import { COMPLAINTS_PATH, complaintLink, progressNames } from "#contract/oversight/complaints/values.ts";
import { messages as words } from "../public-complaint/messages.ts";
import { NewCode, ToldFields } from "../public-complaint/parts.tsx";
import { messages } from "./messages.ts";

export type ListView = {
  rows: OutputOf<typeof complaintEndpoints.list>["records"];
  total: number;
  pageNum: number;
  /** Null for all but the root administrator. */
  receiver: { name: string | null } | null;
  ticket: string;
  today: string;
};

export function ComplaintList({ rows, total, pageNum, receiver, ticket, today }: ListView): ReactElement {
  const t = useT();
  const result = usePostResult<{ code: string } | Rejected>();
  const code = result && "code" in result ? result.code : undefined;
  const isRecording = useSearchParams()[0].has("new") && !code;
  return (
    <Page
      title={t(messages.title)}
      lead={t(messages.lead)}
      back={{ to: "/workOrder", label: t(messages.orders) }}
      actions={
        <Link to={`${COMPLAINTS_PATH}?new=1`} className="button button-primary">
          {t(messages.record)}
        </Link>
      }
    >
      {code && <NewCode code={code} />}
      {isRecording && (
        <PostForm intent="record" hidden={{ ticket }} isMultipart className="card space-y-3 p-5">
          <Link to="/workOrder?new=complaint" className="link text-sm">
            {t(messages.direct)}
          </Link>
          <ToldFields />
          <TextField name="receivedOn" type="date" label={t(words.receivedOn)} defaultValue={today} className="w-48" />
          <button type="submit" className="button button-primary">
            {t(common.save)}
          </button>
        </PostForm>
      )}
      <ListSection id="complaints" title={t(messages.title)}>
        {rows.length === 0 ? (
          <p>{t(messages.none)}</p>
        ) : (
          <Table
            caption={t(messages.title)}
            rows={rows}
            columns={[
              {
                heading: t(words.subject),
                cell: ({ id, subject }) => (
                  <Link to={complaintLink(id)} className="link">
                    {subject}
                  </Link>
                ),
              },
              { heading: t(words.receivedOn), cell: ({ receivedOn }) => receivedOn },
              { heading: t(words.state), cell: ({ state }) => t(progressNames[state]) },
            ]}
          />
        )}
        <Paging list="complaints" total={total} pageNum={pageNum} />
      </ListSection>
      {receiver && (
        <PostForm intent="setReceiver" className="card mt-4 space-y-3 p-5">
          <TextField
            name="name"
            label={t(messages.receiver)}
            hint={t(messages.receiverHint)}
            defaultValue={receiver.name ?? ""}
            isOptional
          />
          <button type="submit" className="button">
            {t(common.save)}
          </button>
        </PostForm>
      )}
    </Page>
  );
}
