import type { Services } from "../services.ts";
import { addStaff } from "./administration.ts";
import { addDocuments } from "./documents.ts";
import { addFeedback } from "./feedback.ts";
import { addLibrary } from "./library.ts";
import { addReports } from "./reports.ts";
import { addSubmissions } from "./submissions.ts";
import { addTasks } from "./tasks.ts";
import { addWorkOrders } from "./work-orders.ts";
import { createWorld, type World } from "./world.ts";

/** Each part of the product adds its own sample data, through the same calls that its screens make. */
const STEPS: readonly ((world: World) => Promise<void>)[] = [
  addStaff,
  addDocuments,
  addLibrary,
  addFeedback,
  addWorkOrders,
  addSubmissions,
  addTasks,
  addReports,
];

export async function fillDemo(services: Services, password: string): Promise<World> {
  const world = await createWorld(services, password);
  for (const step of STEPS) await step(world);
  return world;
}
