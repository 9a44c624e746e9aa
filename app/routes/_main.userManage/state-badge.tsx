import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useSay } from "#app/components/words.ts";
import type { AccountState } from "#contract/values/administration.ts";
import { stateNames } from "./words.ts";

const TONES = { active: "brand", locked: "fault", disabled: "plain" } as const;

export function StateBadge({ state }: { state: AccountState }): ReactElement {
  return <Badge tone={TONES[state]}>{useSay()(stateNames[state])}</Badge>;
}
