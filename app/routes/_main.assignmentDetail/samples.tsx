import type { ReactElement } from "react";
import { ListSection } from "#app/components/list-section.tsx";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { ScopeLine } from "../_main.stock/task-parts.tsx";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

export function Samples({ task }: Pick<View, "task">): ReactElement {
  const say = useSay();
  return (
    <ListSection id="samples" title={say(messages.samples)}>
      <Table
        caption={say(messages.sampleTable)}
        rows={task.samples}
        columns={[
          { heading: say(messages.seed), cell: ({ seed }) => <code>{seed}</code> },
          { heading: say(messages.drawnOf), cell: ({ size, population }) => `${size} / ${population}` },
          { heading: say(messages.scope), cell: ({ scope }) => <ScopeLine scope={scope} /> },
          { heading: say(messages.drawnAt), cell: ({ drawnAt, drawnBy }) => `${minuteOf(drawnAt)} ${drawnBy}` },
        ]}
      />
    </ListSection>
  );
}
