import type { ReactElement } from "react";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { COLUMNS_LINK, NOTICES_LINK } from "#contract/oversight/collecting/values.ts";
import { messages } from "./messages.ts";

export function SectionTabs({ current }: { current: "columns" | "notices" }): ReactElement {
  const t = useT();
  return (
    <Tabs
      label={t(messages.title)}
      tabs={[
        { to: COLUMNS_LINK, label: t(messages.columns), isCurrent: current === "columns" },
        { to: NOTICES_LINK, label: t(messages.notices), isCurrent: current === "notices" },
      ]}
    />
  );
}
