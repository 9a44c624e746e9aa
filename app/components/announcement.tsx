import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Callout, type Tone } from "./callout.tsx";

type Props = {
  tone: Tone;
  /** The focus is taken again whenever this changes. */
  occasion: unknown;
  className?: string;
  children: ReactNode;
};

/** The outcome of a post. It takes the focus, with scripts or without, so that a keyboard user goes on from there. */
export function Announcement({ tone, occasion, className, children }: Props): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (occasion) box.current?.focus();
  }, [occasion]);
  return (
    <div
      ref={box}
      role={tone === "fault" ? "alert" : "status"}
      tabIndex={-1}
      // biome-ignore lint/a11y/noAutofocus: without scripts, nothing else brings the user to the outcome
      autoFocus
      data-announcement
      className={`rounded ${className}`}
    >
      <Callout tone={tone}>{children}</Callout>
    </div>
  );
}
