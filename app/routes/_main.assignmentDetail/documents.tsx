import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { common, useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { INDUSTRIES, industryNames } from "#contract/values/industries.ts";
import { categoryNames, DECISIONS } from "#contract/values/review.ts";
import { ITEM_STATES, itemStateNames, TASK_RISKS } from "#contract/values/tasks.ts";
import { DocumentDialogs } from "./document-dialogs.tsx";
import { DocumentTable } from "./document-table.tsx";
import { messages } from "./messages.ts";
import { taskRiskNames } from "./task-risk.tsx";
import { canChange, type DocumentsView, optionOf, type View } from "./view.ts";

type Props = Pick<View, "task"> & DocumentsView;

export function Documents(props: Props): ReactElement {
  const say = useSay();
  const { task, rows, total, pageNum } = props;
  const isNarrowed = task.counts.received > 0;
  const list = (
    <>
      {rows.length > 0 ? (
        <DocumentTable {...props} />
      ) : (
        <EmptyState title={say(isNarrowed ? messages.noMatch : messages.noDocuments)}>
          {say(isNarrowed ? messages.noMatchAdvice : messages.noDocumentsAdvice)}
        </EmptyState>
      )}
      <Paging list="documents" total={total} pageNum={pageNum} />
    </>
  );
  return (
    <ListSection id="documents" title={say(messages.documents)}>
      <Filters {...props} />
      {canChange(task) && rows.length > 0 ? (
        <PostForm intent="assign" hidden={{ id: task.id }}>
          {list}
          <Assignment {...props} />
        </PostForm>
      ) : (
        list
      )}
      <DocumentDialogs {...props} />
    </ListSection>
  );
}

function Filters({ task, colleagues, errors, isFiltered }: Props): ReactElement {
  const say = useSay();
  const address = useAddress();
  const optionsOf = useOptions();
  const [search] = useSearchParams();
  const clause = search.get("clause");
  const filter = (
    name: "state" | "risk" | "category" | "decision" | "industry" | "word" | "assignee",
    options: Option[],
  ): ReactElement => (
    <Select
      name={name}
      label={say(messages[name])}
      options={[{ value: "", label: say(common.all) }, ...options]}
      className="w-28"
    />
  );
  return (
    <>
      <FilterForm list="documents" errors={errors} isFiltered={isFiltered} keep={{ id: task.id, tab: "documents" }}>
        <TextField name="keyword" type="search" label={say(messages.keyword)} className="w-36" />
        {filter("state", optionsOf(ITEM_STATES, itemStateNames))}
        {filter("risk", optionsOf(TASK_RISKS, taskRiskNames))}
        {filter("category", optionsOf(task.categories, categoryNames))}
        {filter("decision", optionsOf(DECISIONS, decisionNames))}
        {filter("industry", optionsOf(INDUSTRIES, industryNames))}
        {task.watchWords.length > 0 &&
          filter(
            "word",
            task.watchWords.map((word) => ({ value: word, label: word })),
          )}
        {task.canManage &&
          filter("assignee", [{ value: "nobody", label: say(messages.nobody) }, ...colleagues.map(optionOf)])}
        {clause && <input type="hidden" name="clause" value={clause} />}
      </FilterForm>
      {clause && (
        <p className="mb-3 text-sm">
          {say(messages.ofClause)}{" "}
          <Link to={address({ clause: undefined, pageNum: undefined }, "documents")} className="link">
            {say(messages.everyClause)}
          </Link>
        </p>
      )}
    </>
  );
}

function Assignment({ total, colleagues }: Props): ReactElement {
  const say = useSay();
  return (
    <div className="mt-4 space-y-4 rounded border border-slate-200 bg-slate-50 p-4 text-sm print:hidden">
      <h3 className="text-base font-bold">{say(messages.assignTitle)}</h3>
      <Choices
        name="which"
        label={say(messages.which)}
        options={[
          { value: "ticked", label: say(messages.ticked) },
          { value: "matching", label: say(messages.matching, { total }) },
        ]}
        defaultValue="ticked"
      />
      <Choices
        name="assigneeIds"
        label={say(messages.colleagues)}
        hint={say(messages.colleaguesHint)}
        options={colleagues.map(optionOf)}
        isMultiple
      />
      <div>
        <button type="submit" className="button button-primary mr-3">
          {say(messages.assign)}
        </button>
        <button type="submit" name="takesBack" value="on" className="button">
          {say(messages.unassign)}
        </button>
      </div>
    </div>
  );
}
