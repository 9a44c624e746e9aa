import type { ReactElement } from "react";
import { ListSection } from "#app/components/list-section.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { ScopeLine } from "../task-list/task-parts.tsx";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

export function Samples({ task }: Pick<View, "task">): ReactElement {
  const t = useT();
  return (
    <ListSection id="samples" title={t(messages.samples)}>
      <Table
        caption={t(messages.sampleTable)}
        rows={task.samples}
        columns={[
          { heading: t(messages.seed), cell: ({ seed }) => <code>{seed}</code> },
          { heading: t(messages.drawnOf), cell: ({ size, population }) => `${size} / ${population}` },
          { heading: t(messages.scope), cell: ({ scope }) => <ScopeLine scope={scope} /> },
          { heading: t(messages.drawnAt), cell: ({ drawnAt, drawnBy }) => `${minuteOf(drawnAt)} ${drawnBy}` },
        ]}
      />
    </ListSection>
  );
}
