import type { ReactElement, ReactNode } from "react";
import { Icon, type IconName } from "./icon.tsx";

export type Tone = "done" | "note" | "fault";

const LOOKS: Record<Tone, { icon: IconName; colours: string }> = {
  done: { icon: "check", colours: "border-brand bg-brand-tint text-brand-dark" },
  note: { icon: "info", colours: "border-slate-500 bg-slate-50 text-slate-800" },
  fault: { icon: "alert", colours: "border-fault bg-fault-tint text-fault" },
};

/** A box that sets a message apart from the page. */
export function Callout({
  tone,
  className = "",
  children,
}: {
  tone: Tone;
  className?: string;
  children: ReactNode;
}): ReactElement {
  const { icon, colours } = LOOKS[tone];
  return (
    <div className={`flex rounded border border-l-4 px-3 py-2.5 ${colours} ${className}`}>
      <Icon name={icon} className="mr-2 mt-0.5" />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}
