import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { common, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { categoryNames, DECISIONS } from "#contract/common/findings.ts";
import { INDUSTRIES, industryNames } from "#contract/common/industries.ts";
import { ITEM_STATES, itemStateNames, TASK_RISKS } from "#contract/oversight/tasks/values.ts";
import { DocumentTable } from "./document-table.tsx";
import { messages } from "./messages.ts";
import { taskRiskNames } from "./task-risk.tsx";
import { canChange, type DocumentsView, optionOf, type View } from "./view.ts";

type Props = Pick<View, "task"> & DocumentsView;

export function Documents(props: Props): ReactElement {
  const t = useT();
  const { task, rows, total, pageNum } = props;
  const isNarrowed = task.counts.received > 0;
  const list = (
    <>
      {rows.length > 0 ? (
        <DocumentTable {...props} />
      ) : (
        <EmptyState title={t(isNarrowed ? messages.noMatch : messages.noDocuments)}>
          {t(isNarrowed ? messages.noMatchAdvice : messages.noDocumentsAdvice)}
        </EmptyState>
      )}
      <Paging list="documents" total={total} pageNum={pageNum} />
    </>
  );
  return (
    <ListSection id="documents" title={t(messages.documents)}>
      <Filters {...props} />
      {canChange(task) && rows.length > 0 ? (
        <PostForm intent="assign" hidden={{ id: task.id }}>
          {list}
          <Assignment {...props} />
        </PostForm>
      ) : (
        list
      )}
    </ListSection>
  );
}

function Filters({ task, colleagues, errors, isFiltered }: Props): ReactElement {
  const t = useT();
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
      label={t(messages[name])}
      options={[{ value: "", label: t(common.all) }, ...options]}
      className="w-28"
    />
  );
  return (
    <>
      <FilterForm list="documents" errors={errors} isFiltered={isFiltered} keep={{ id: task.id, tab: "documents" }}>
        <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-36" />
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
          filter("assignee", [{ value: "nobody", label: t(messages.nobody) }, ...colleagues.map(optionOf)])}
        {clause && <input type="hidden" name="clause" value={clause} />}
      </FilterForm>
      {clause && (
        <p className="mb-3 text-sm">
          {t(messages.ofClause)}{" "}
          <Link to={address({ clause: undefined, pageNum: undefined }, "documents")} className="link">
            {t(messages.everyClause)}
          </Link>
        </p>
      )}
    </>
  );
}

function Assignment({ total, colleagues }: Props): ReactElement {
  const t = useT();
  return (
    <div className="mt-4 space-y-4 rounded border border-slate-200 bg-slate-50 p-4 text-sm print:hidden">
      <h3 className="text-base font-bold">{t(messages.assignTitle)}</h3>
      <Choices
        name="which"
        label={t(messages.which)}
        options={[
          { value: "ticked", label: t(messages.ticked) },
          { value: "matching", label: t(messages.matching, { total }) },
        ]}
        defaultValue="ticked"
      />
      <Choices
        name="assigneeIds"
        label={t(messages.colleagues)}
        hint={t(messages.colleaguesHint)}
        options={colleagues.map(optionOf)}
        isMultiple
      />
      <div>
        <button type="submit" className="button button-primary mr-3">
          {t(messages.assign)}
        </button>
        <button type="submit" name="takesBack" value="on" className="button">
          {t(messages.unassign)}
        </button>
      </div>
    </div>
  );
}
