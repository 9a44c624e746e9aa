import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useSay } from "#app/components/words.ts";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { auditFilters } from "#contract/endpoints/audit-log.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { AUDIT_KINDS, auditKindNames, auditWords } from "#contract/values/audit.ts";
import { loadInstitutionOptions } from "../_main.userManage/institution-options.server.ts";
import { NoMatch, SectionPage } from "../_main.userManage/section-page.tsx";
import { EntryTable, type Row } from "./entry-table.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(auditWords.title);

const listQuery = auditFilters.extend({ pageNum: paging.pageNum });

type Data = {
  rows: Row[];
  total: number;
  pageNum: number;
  institutions: Option[];
  filters: { errors: Record<string, string>; isFiltered: boolean };
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query, errors } = queryOf(visit, listQuery);
  const { pageNum, ...chosen } = query;
  const { records, total } = await visit.services.call(api.auditLog.list, query);
  const rows = records.map((entry) => ({ ...entry, what: wordNotice(entry.what, visit.language) }));
  const filters = { errors, isFiltered: Object.values(chosen).some(Boolean) };
  return json({ rows, total, pageNum, institutions: await loadInstitutionOptions(visit), filters });
}

export default function AuditLog(): ReactElement {
  const say = useSay();
  const optionsOf = useOptions();
  const { search } = useLocation();
  const { rows, total, pageNum, institutions, filters } = useLoaderData<typeof loader>();
  const any = { value: "", label: say(common.all) };
  const exportLink = (
    <a href={`/download/audit${search}`} className="button button-primary">
      <Icon name="download" />
      {say(messages.export)}
    </a>
  );
  return (
    <SectionPage section="audit" actions={exportLink}>
      <ListSection
        id="entries"
        title={say(auditWords.title)}
        tools={<p className="hidden text-sm text-slate-600 md:block">{say(messages.note)}</p>}
      >
        <FilterForm list="entries" {...filters}>
          <TextField name="keyword" type="search" label={say(messages.keyword)} className="w-40" />
          <Select
            name="institutionId"
            label={say(auditWords.institution)}
            options={[any, ...institutions]}
            className="w-48"
          />
          <Select name="kind" label={say(auditWords.kind)} options={[any, ...optionsOf(AUDIT_KINDS, auditKindNames)]} />
          <TextField name="from" type="date" label={say(messages.from)} />
          <TextField name="to" type="date" label={say(messages.to)} />
        </FilterForm>
        {rows.length > 0 ? <EntryTable rows={rows} /> : <NoMatch />}
        <Paging list="entries" total={total} pageNum={pageNum} />
      </ListSection>
    </SectionPage>
  );
}
