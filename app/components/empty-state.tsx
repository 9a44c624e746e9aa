import type { ReactElement, ReactNode } from "react";
import { Icon, type IconName } from "./icon.tsx";

/** Stands in for a list that has nothing in it. `children` says what to do next. */
export function EmptyState({
  icon = "document",
  title,
  children,
}: {
  icon?: IconName;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="px-4 py-10 text-center">
      <Icon name={icon} size="h-10 w-10" className="mx-auto text-slate-400" />
      <p className="mt-2 font-bold">{title}</p>
      <div className="mx-auto mt-1 max-w-md text-sm text-slate-600">{children}</div>
    </div>
  );
}
