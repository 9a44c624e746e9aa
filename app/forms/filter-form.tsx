import { Form, Link, useLocation, useSearchParams } from "@remix-run/react";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { useT } from "#app/components/words.ts";
import { rememberFilters } from "#app/islands/remembered-lists.ts";
import { catalogue } from "#contract/common/wording.ts";
import { FormContext } from "./form-state.ts";
import { ignoreEnterWhileComposing } from "./post-form.tsx";

const messages = catalogue({
  apply: { zh: "查询", en: "Search" },
  clear: { zh: "清除条件", en: "Clear filters" },
});

type Props = {
  /** The id of the list, which is where the user lands with the results. */
  list: string;
  errors: Record<string, string>;
  isFiltered: boolean;
  /** Parameters of the page that are no filters, and must outlive a search. */
  keep?: Record<string, string>;
  children: ReactNode;
};

/** A list's filters. They live in the URL, so a filtered list can be bookmarked and the Back button works. */
export function FilterForm({ list, errors, isFiltered, keep = {}, children }: Props): ReactElement {
  const t = useT();
  const { pathname } = useLocation();
  const [search] = useSearchParams();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const names = Array.from(form.current?.elements ?? [], (field) => field.getAttribute("name") ?? "");
    rememberFilters(pathname, search, names);
  }, [pathname, search]);
  return (
    <FormContext.Provider value={{ id: `${list}-filter`, values: Object.fromEntries(search), errors }}>
      {/* The key makes the fields follow the URL when it changes by some other way than this form. */}
      <Form
        key={search.toString()}
        ref={form}
        role="search"
        action={`${pathname}#${list}`}
        onKeyDown={ignoreEnterWhileComposing}
        className="cluster items-end pb-4 text-sm print:hidden"
      >
        {children}
        {Object.entries(keep).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <button type="submit" className="button min-h-[2.375rem]">
          {t(messages.apply)}
        </button>
        {isFiltered && (
          <Link to={`${pathname}?${new URLSearchParams(keep)}#${list}`} className="link py-2">
            {t(messages.clear)}
          </Link>
        )}
      </Form>
    </FormContext.Provider>
  );
}
