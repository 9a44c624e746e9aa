import type { ReactElement, ReactNode } from "react";

/** One page of a list, as `loadList` gives it. `errors` names the filters whose values were not valid. */
export type ListData<Row> = {
  rows: Row[];
  total: number;
  pageNum: number;
  errors: Record<string, string>;
  isFiltered: boolean;
};

type Props = { id: string; title: string; tools?: ReactNode; children: ReactNode };

/** The card around a list. Filtering and paging land on its heading, whose id this is. */
export function ListSection({ id, title, tools, children }: Props): ReactElement {
  return (
    <section aria-labelledby={id} className="card mt-4 p-5">
      <div className="mb-3 flex items-center justify-between">
        <h2 id={id} tabIndex={-1} className="mr-3 scroll-mt-6 text-lg font-bold">
          {title}
        </h2>
        {tools}
      </div>
      {children}
    </section>
  );
}
