import { areaEvent } from "#platform/events.ts";
import type { Context } from "#platform/http/binding.ts";

/** An order was issued, answered or closed. */
export const orderChanged = areaEvent<{ id: string }>();

/** What a complaint said. Its sixty days run from `completedOn`, if more had to be supplied. */
export type Told = {
  complainant: string;
  contact: string;
  wording: string;
  receivedOn: string;
  completedOn?: string | null;
};

/** `issue` makes the order, with these files attached, and gives its id. */
export type Acceptance = { context: Context; id: string; issue(told: Told, fileIds: string[]): Promise<string> };

/** An order is about to be issued on a received complaint. */
export const acceptingComplaint = areaEvent<Acceptance>();
