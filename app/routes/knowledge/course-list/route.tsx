import type { LoaderFunctionArgs } from "@remix-run/node";
import type { ReactElement } from "react";
import { titled } from "#app/components/words.ts";
import { loadStudies } from "../learning/study-list.server.ts";
import { StudyList } from "../learning/study-list.tsx";
import { words } from "../learning/words.ts";

export const meta = titled(words.courses);

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return loadStudies(args, "course");
}

export default function Courses(): ReactElement {
  return <StudyList section="courses" />;
}
