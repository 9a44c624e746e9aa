import type { ListData } from "#app/components/list-section.tsx";
import type { InstitutionChoices } from "#app/forms/institution-field.tsx";
import type { FormValues } from "#app/forms/rejection.ts";
import type { Deadline } from "#contract/common/working-days/endpoints.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import type { ReceivedComplaint } from "#contract/oversight/complaints/endpoints.ts";
import type { OrderSummary, WorkOrder, workOrderEndpoints } from "#contract/oversight/work-orders/endpoints.ts";
import type { OrderSource } from "#contract/oversight/work-orders/values.ts";

export type Choices = Omit<OutputOf<typeof workOrderEndpoints.choices>, "units">;

export type ListView = ListData<OrderSummary> & { screen: "list"; mayIssue: boolean };

export type NewView = {
  screen: "new";
  source: OrderSource;
  subject: OutputOf<typeof workOrderEndpoints.subject> | null;
  /** The received complaint that the order accepts. */
  received: ReceivedComplaint | null;
  choices: Choices;
  units: InstitutionChoices;
  userId: string;
  today: string;
};

/** `choices` and `completeBy` are loaded only while a dialog needs them. */
export type OrderView = {
  screen: "order";
  order: WorkOrder;
  choices: Choices | null;
  completeBy: Deadline | null;
  today: string;
};

/** A step that is not taken yet: the order as its reader would get it, and the form that would send it. */
export type Previewed = { preview: { order: WorkOrder; intent: string; form: string; values: FormValues } };

/** One address serves the list, a new order (`?new=`) and one order (`?id=`). */
export type View = ListView | NewView | OrderView;
