import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import type { Study } from "#contract/knowledge/learning/endpoints.ts";
import { offeringLink } from "#contract/knowledge/learning/values.ts";
import { StudyLine } from "./progress.tsx";
import { SectionPage } from "./section-page.tsx";
import { words } from "./words.ts";

export type StudyListData = ListData<Study>;

/** The courses or the exams that a user is offered. The built-in ones keep it from ever being empty unfiltered. */
export function StudyList({ section }: { section: "courses" | "exams" }): ReactElement {
  const t = useT();
  const { rows, total, pageNum, errors, isFiltered } = useLoaderData<StudyListData>();
  return (
    <SectionPage section={section}>
      <ListSection id={section} title={t(words[section])}>
        <FilterForm list={section} errors={errors} isFiltered={isFiltered}>
          <TextField name="keyword" type="search" label={t(words.keyword)} className="w-56" />
        </FilterForm>
        {rows.length > 0 ? (
          <ul className="divide-y divide-slate-200 border-y border-slate-200">
            {rows.map((study) => (
              <li key={study.id} className="py-4">
                <h3 className="text-lg font-bold">
                  <Link to={offeringLink(study)} className="link">
                    {study.title}
                  </Link>
                </h3>
                <p className="mb-2 mt-1 max-w-3xl text-sm text-slate-700">{study.summary}</p>
                <StudyLine study={study} />
              </li>
            ))}
          </ul>
        ) : (
          <EmptyState icon="search" title={t(words.noMatch)}>
            {t(words.noMatchAdvice)}
          </EmptyState>
        )}
        <Paging list={section} total={total} pageNum={pageNum} />
      </ListSection>
    </SectionPage>
  );
}
