import { CONDUCT } from "./conduct.ts";
import { COSTS } from "./costs.ts";
import { EXCEPTIONS } from "./exceptions.ts";
import { FREE_FLOW } from "./free-flow.ts";
import { MARKET_ACCESS } from "./market-access.ts";
import { PROCEDURE } from "./procedure.ts";
import { PROCUREMENT } from "./procurement.ts";
import { SCOPE } from "./scope.ts";
import { TENDERING } from "./tendering.ts";
import type { Unit } from "./unit.ts";

export const UNITS: readonly Unit[] = [
  SCOPE,
  PROCEDURE,
  MARKET_ACCESS,
  FREE_FLOW,
  COSTS,
  CONDUCT,
  TENDERING,
  PROCUREMENT,
  EXCEPTIONS,
];
