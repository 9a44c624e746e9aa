import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { NoMatch, SectionPage } from "#app/components/administration/section-page.tsx";
import { Callout } from "#app/components/callout.tsx";
import { Icon } from "#app/components/icon.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { useOptions } from "#app/forms/options.ts";
import { loadList } from "#app/request/list.server.ts";
import { AUDIT_KINDS, auditKindNames, auditWords } from "#contract/common/audit-writer/values.ts";
import { secondOf } from "#contract/common/calendar.ts";
import { paging } from "#contract/fields.ts";
import { auditFilters } from "#contract/identity/audit-viewer/endpoints.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { EntryTable, type Row } from "./entry-table.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(auditWords.title);

const listQuery = auditFilters.extend({ pageNum: paging.pageNum });

type Data = ListData<Row> & { institutions: InstitutionChoices; checkedAt: string | null; fault: string | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const list = await loadList(context, listQuery, (query) => context.services.call(api.auditLog.list, query));
  const rows = list.rows.map((entry) => ({
    ...entry,
    what: wordNotice(entry.what, context.language),
    // An audit administrator can open nothing that an entry leads to.
    link: context.profile.power ? null : entry.link,
  }));
  const { checkedAt, fault } = await context.services.call(api.auditLog.integrity, {});
  return json({
    ...list,
    rows,
    checkedAt: checkedAt && secondOf(checkedAt),
    fault: fault && wordNotice(fault, context.language),
    institutions: institutionChoices(context, await context.services.call(api.institutions.tree, {})),
  });
}

export default function AuditLog(): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { search } = useLocation();
  const { rows, total, pageNum, institutions, checkedAt, fault, ...filters } = useLoaderData<typeof loader>();
  const any = { value: "", label: t(common.all) };
  const exportLink = (
    <a href={`/download/audit${search}`} className="button button-primary">
      <Icon name="download" />
      {t(messages.export)}
    </a>
  );
  return (
    <SectionPage section="audit" actions={exportLink}>
      <Callout tone={fault ? "fault" : checkedAt ? "done" : "note"} className="mt-4">
        {fault && <p className="font-bold">{fault}</p>}
        <p>{checkedAt ? t(fault ? messages.broken : messages.intact, { time: checkedAt }) : t(messages.unchecked)}</p>
      </Callout>
      <ListSection id="entries" title={t(auditWords.title)}>
        <FilterForm list="entries" {...filters}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-40" />
          <TextField name="about" type="search" label={t(auditWords.about)} className="w-32" />
          <InstitutionField
            name="institutionId"
            label={t(auditWords.institution)}
            choices={institutions}
            blank={any.label}
            isFilter
            className="w-40"
          />
          <Select name="kind" label={t(auditWords.kind)} options={[any, ...optionsOf(AUDIT_KINDS, auditKindNames)]} />
          <TextField name="from" type="date" label={t(messages.from)} />
          <TextField name="to" type="date" label={t(messages.to)} />
        </FilterForm>
        {rows.length > 0 ? <EntryTable rows={rows} /> : <NoMatch />}
        <Paging list="entries" total={total} pageNum={pageNum} />
      </ListSection>
    </SectionPage>
  );
}
