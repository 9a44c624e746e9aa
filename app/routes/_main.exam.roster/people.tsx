import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Table } from "#app/components/table.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import type { OutputOf } from "#contract/endpoint.ts";
import type { Offering } from "#contract/endpoints/learning.ts";
import type { Learner, teachingEndpoints } from "#contract/endpoints/teaching.ts";
import { progressNames, ROSTER_VIEWS, recordLink, rosterWords } from "#contract/values/learning.ts";
import { useProgressColumns } from "../_main.exam/progress-columns.tsx";
import type { Standing } from "../_main.exam/standing.tsx";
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
  const say = useSay();
  const address = useAddress();
  const { search } = useLocation();
  const progressColumns = useProgressColumns<Learner & Standing>();
  const { records, counts, show } = roster;
  const names = {
    notDone: kind === "exam" ? progressNames.exam.failed : messages.notFinished,
    overdue: rosterWords.overdue,
    done: progressNames[kind].done,
    all: common.all,
  };
  const tabs = ROSTER_VIEWS.map((view) => ({
    to: address({ show: view, pageNum: undefined }, "people"),
    label: say(messages.counted, { label: say(names[view]), count: counts[view] }),
    isCurrent: view === show,
  }));
  const download = (
    <a href={`/download/roster${search}`} className="button button-small">
      <Icon name="download" size="h-4 w-4" />
      {say(messages.export)}
    </a>
  );
  return (
    <ListSection id="people" title={say(messages.people)} tools={download}>
      <FilterForm list="people" errors={roster.errors} isFiltered={roster.isFiltered} keep={{ id, show }}>
        <TextField name="keyword" type="search" label={say(messages.keyword)} className="w-48" />
        <Select
          name="among"
          label={say(messages.among)}
          options={[
            { value: "", label: say(messages.involved) },
            { value: "everyone", label: say(messages.everyone) },
          ]}
        />
      </FilterForm>
      <Tabs label={say(messages.views)} tabs={tabs} />
      {records.length > 0 ? (
        <Table
          caption={say(messages.peopleCaption)}
          rows={records.map((learner) => ({ ...learner, kind, parts }))}
          columns={[
            {
              heading: say(rosterWords.name),
              className: "min-w-32",
              cell: (learner) => (
                <Link to={recordLink(learner.id)} className="link">
                  {learner.displayName}
                </Link>
              ),
            },
            {
              heading: say(rosterWords.institution),
              className: "min-w-40",
              cell: (learner) => learner.institutionName,
            },
            ...progressColumns,
          ]}
        />
      ) : (
        <EmptyState icon="people" title={say(messages.nobody)}>
          {say(messages.nobodyAdvice)}
        </EmptyState>
      )}
      <Paging list="people" total={roster.total} pageNum={roster.pageNum} />
    </ListSection>
  );
}
