import type { ReactElement } from "react";

/** `further` carries the bar on in a lighter shade, as what is suspected does after what is confirmed. */
type Props = { value: number; further?: number; max: number };

/** A bar that needs no scripts, to stand beside its number. It is SVG, since a page may have no `style` attribute. */
export function Bar({ value, further = 0, max }: Props): ReactElement {
  const widthOf = (length: number): string => `${max > 0 ? Math.min(100, Math.ceil((100 * length) / max)) : 0}%`;
  return (
    <svg aria-hidden="true" className="mt-1 h-1.5 w-full rounded bg-slate-100 text-brand">
      {further > 0 && <rect width={widthOf(value + further)} height="100%" fill="currentColor" opacity="0.35" />}
      <rect width={widthOf(value)} height="100%" fill="currentColor" />
    </svg>
  );
}
