import { Outlet } from "@remix-run/react";
import type { FocusEvent, ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { FindingList } from "./finding-list.tsx";
import { messages } from "./messages.ts";
import { Outline } from "./outline.tsx";
import { clauseAnchor, type View } from "./view.ts";

const PANE_HEIGHT = "lg:h-[calc(100vh-13.25rem)] lg:min-h-96 print:h-auto";
const SCROLLS = "relative lg:overflow-y-auto print:overflow-visible";

/** The document on the left and its findings on the right. The findings come first for a keyboard and a phone. */
export function Panes(view: View): ReactElement {
  const t = useT();
  const address = useAddress();
  const { record, part, findings } = view;
  const parts = record.parts.map(({ findings: count }, index) => ({
    to: address({ part: index + 1 }),
    label: t(messages.part, { part: index + 1, findings: count }),
    isCurrent: index + 1 === part,
  }));
  return (
    <>
      {parts.length > 1 && <Tabs label={t(messages.parts, { count: parts.length })} tabs={parts} />}
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2 xl:grid-cols-[minmax(0,7fr)_minmax(0,6fr)] print:block">
        <section
          aria-labelledby="findings"
          onFocus={revealClause}
          className={`${PANE_HEIGHT} ${SCROLLS} -m-1 p-1 lg:order-2`}
        >
          <FindingList {...view} />
        </section>
        <div className={`flex flex-col ${PANE_HEIGHT}`}>
          <Outline record={record} />
          <section
            id="text"
            aria-label={t(messages.text)}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
            tabIndex={0}
            className={`${SCROLLS} card grow px-5 py-6 lg:min-h-0 xl:px-10`}
          >
            <Outlet context={{ findings, record }} />
          </section>
        </div>
      </div>
    </>
  );
}

/** Keeps the clause in sight while the user works on its finding, by scrolling the text's own pane and nothing else. */
function revealClause({ target }: FocusEvent): void {
  const pane = document.getElementById("text");
  const clause = document.getElementById(
    clauseAnchor(target.closest("[data-finding]")?.getAttribute("data-finding") ?? ""),
  );
  if (!pane || !clause) return;
  const offset = clause.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (offset < 0 || offset > pane.clientHeight * 0.75) pane.scrollTop += offset - pane.clientHeight / 4;
}
