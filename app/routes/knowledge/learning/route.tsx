// The parent of the learning screens. What they share stands beside it.
export { Outlet as default } from "@remix-run/react";
export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
