import type { ActionFunction, LoaderFunction } from "@remix-run/node";
import { actOnWorkbench } from "#app/components/chat/workbench/action.server.ts";
import { loadWorkbench } from "#app/components/chat/workbench/loader.server.ts";
import { titles } from "#app/components/chat/workbench/messages.ts";
import { WorkbenchPage } from "#app/components/chat/workbench/page.tsx";
import { titled } from "#app/components/words.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(titles.efficiency);
export const loader: LoaderFunction = (args) => loadWorkbench(args, "efficiency");
export const action: ActionFunction = (args) => actOnWorkbench(args, "efficiency");

export default WorkbenchPage;
