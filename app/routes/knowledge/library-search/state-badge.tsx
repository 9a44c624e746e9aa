import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import type { StatuteState } from "#contract/common/statutes/values.ts";
import { stateNames } from "./messages.ts";

const TONES = { reading: "plain", failed: "fault", unchecked: "fault", current: "brand", superseded: "plain" } as const;

export function StateBadge({ state }: { state: StatuteState }): ReactElement {
  return <Badge tone={TONES[state]}>{useT()(stateNames[state])}</Badge>;
}
