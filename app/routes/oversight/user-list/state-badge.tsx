import type { ReactElement } from "react";
import { stateNames } from "#app/components/administration/words.ts";
import { Badge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import type { AccountState } from "#contract/oversight/administration/values.ts";

const TONES = { active: "brand", locked: "fault", disabled: "plain" } as const;

export function StateBadge({ state }: { state: AccountState }): ReactElement {
  return <Badge tone={TONES[state]}>{useT()(stateNames[state])}</Badge>;
}
