import type { ReactElement } from "react";

/** A bar that needs no scripts, to stand beside its number. It is SVG, since a page may have no `style` attribute. */
export function Bar({ value, max }: { value: number; max: number }): ReactElement {
  const percent = max > 0 ? Math.min(100, Math.ceil((100 * value) / max)) : 0;
  return (
    <svg aria-hidden="true" className="mt-1 h-1.5 w-full rounded bg-slate-100 text-brand">
      <rect width={`${percent}%`} height="100%" fill="currentColor" />
    </svg>
  );
}
