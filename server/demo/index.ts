import { users } from "#schema/identity/accounts.ts";
import type { Services } from "../services.ts";
import { addStaff } from "./administration.ts";
import { addConversations } from "./chat.ts";
import { addCollecting } from "./collecting.ts";
import { addDocuments } from "./documents.ts";
import { addFeedback } from "./feedback.ts";
import { addHistory } from "./history/index.ts";
import { addIndexReports } from "./index-reports.ts";
import { addLearning } from "./learning.ts";
import { addLibrary } from "./library.ts";
import { addMending } from "./mending.ts";
import { addPortal } from "./portal.ts";
import { addReports } from "./reports.ts";
import { addReturns } from "./returns.ts";
import { addRuleLibrary } from "./rule-library.ts";
import { addSignOff } from "./sign-off.ts";
import { addSubmissions } from "./submissions.ts";
import { addTasks } from "./tasks.ts";
import { addWorkOrders } from "./work-orders.ts";
import { createWorld, type World } from "./world.ts";

/** Each part of the product adds its own sample data, through the same calls that its screens make. */
const STEPS: readonly ((world: World) => Promise<void>)[] = [
  addStaff,
  addHistory,
  addDocuments,
  addLibrary,
  addConversations,
  addFeedback,
  addLearning,
  addWorkOrders,
  addSubmissions,
  addSignOff,
  addMending,
  addTasks,
  addCollecting,
  addRuleLibrary,
  addReports,
  addPortal,
  addReturns,
  addIndexReports,
];

/** The two years of history are nine tenths of the data. */
export async function fillDemo(services: Services, password: string, { withHistory = true } = {}): Promise<World> {
  const world = await createWorld(services, password);
  for (const step of STEPS) if (withHistory || step !== addHistory) await step(world);
  // Hashing the same password for each of a hundred accounts would take longer than all the rest.
  await services.platform.db.update(users).set({ passwordHash: world.people.admin.passwordHash });
  return world;
}
