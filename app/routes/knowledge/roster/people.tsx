import { Link, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Table } from "#app/components/table.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import type { OutputOf } from "#contract/endpoint.ts";
import type { Offering } from "#contract/knowledge/learning/endpoints.ts";
import type { Learner, teachingEndpoints } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { progressNames, ROSTER_VIEWS, recordLink, rosterWords } from "#contract/knowledge/learning/values.ts";
import type { Progress } from "../learning/progress.tsx";
import { useProgressColumns } from "../learning/progress-columns.tsx";
import { messages } from "./messages.ts";

export type Roster = OutputOf<typeof teachingEndpoints.roster> & {
  show: (typeof ROSTER_VIEWS)[number];
  pageNum: number;
  errors: Record<string, string>;
  isFiltered: boolean;
};

export function People({
  offering: { id, kind, parts },
  roster,
}: {
  offering: Offering;
  roster: Roster;
}): ReactElement {
  const t = useT();
  const address = useAddress();
  const { search } = useLocation();
  const progressColumns = useProgressColumns<Learner & Progress>();
  const { records, counts, show } = roster;
  const names = {
    notDone: kind === "exam" ? progressNames.exam.failed : messages.notFinished,
    overdue: rosterWords.overdue,
    done: progressNames[kind].done,
    all: common.all,
  };
  const tabs = ROSTER_VIEWS.map((view) => ({
    to: address({ show: view, pageNum: undefined }, "people"),
    label: t(messages.counted, { label: t(names[view]), count: counts[view] }),
    isCurrent: view === show,
  }));
  const download = (
    <a href={`/download/roster${search}`} className="button button-small">
      <Icon name="download" size="h-4 w-4" />
      {t(messages.export)}
    </a>
  );
  return (
    <ListSection id="people" title={t(messages.people)} tools={download}>
      <FilterForm list="people" errors={roster.errors} isFiltered={roster.isFiltered} keep={{ id, show }}>
        <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-48" />
        <Select
          name="among"
          label={t(messages.among)}
          options={[
            { value: "", label: t(messages.involved) },
            { value: "everyone", label: t(messages.everyone) },
          ]}
        />
      </FilterForm>
      <Tabs label={t(messages.views)} tabs={tabs} />
      {records.length > 0 ? (
        <Table
          caption={t(messages.peopleCaption)}
          rows={records.map((learner) => ({ ...learner, kind, parts }))}
          columns={[
            {
              heading: t(rosterWords.name),
              className: "min-w-32",
              cell: (learner) => (
                <Link to={recordLink(learner.id)} className="link">
                  {learner.displayName}
                </Link>
              ),
            },
            {
              heading: t(rosterWords.institution),
              className: "min-w-40",
              cell: (learner) => learner.institutionName,
            },
            ...progressColumns,
          ]}
        />
      ) : (
        <EmptyState icon="people" title={t(messages.nobody)}>
          {t(messages.nobodyAdvice)}
        </EmptyState>
      )}
      <Paging list="people" total={roster.total} pageNum={roster.pageNum} />
    </ListSection>
  );
}
