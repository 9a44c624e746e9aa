import { Outlet } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { FindingList } from "./finding-list.tsx";
import { messages } from "./messages.ts";
import { revealClause, type View } from "./view.ts";

const PANE_HEIGHT = "lg:h-[calc(100vh-13.25rem)] lg:min-h-96 print:h-auto";

/** The document on the left and its findings on the right. The findings come first for a keyboard and a phone. */
export function Panes(view: View): ReactElement {
  const t = useT();
  const address = useAddress();
  const { record, part, showsText } = view;
  if (!showsText)
    return (
      <section aria-labelledby="findings" className="max-w-4xl">
        <FindingList {...view} />
      </section>
    );
  const parts = record.parts.map(({ findings: count }, index) => ({
    to: address({ part: index + 1, view: "text", at: undefined }),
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
          className={`${PANE_HEIGHT} relative -m-1 p-1 scroll-pb-16 lg:order-2 lg:overflow-y-auto print:overflow-visible`}
        >
          <FindingList {...view} />
        </section>
        <div className={`flex flex-col ${PANE_HEIGHT}`}>
          <Outlet context={view} />
        </div>
      </div>
    </>
  );
}
