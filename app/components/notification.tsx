import { type ReactElement, useEffect, useState } from "react";
import { useAddress } from "./address.ts";
import { Announcement } from "./announcement.tsx";
import { Callout } from "./callout.tsx";
import { useScripts } from "./use-scripts.ts";
import { common, useT } from "./words.ts";

const SHOWN_FOR_MS = 5000;

/** Hides the notification that is showing, since there is only ever one. */
let dismissCurrent: (() => void) | undefined;

type Props = { message: string; occasion: object; reloadTo?: string };

/** An error that lies in no one field. With scripts it floats for five seconds; without, it is a banner that stays. */
export function Notification({ message, occasion, reloadTo }: Props): ReactElement | null {
  const t = useT();
  const here = useAddress()({});
  const hasScripts = useScripts();
  const [dismissed, setDismissed] = useState<object>();
  const [isHeld, setHeld] = useState(false);

  useEffect(() => {
    const dismiss = (): void => setDismissed(occasion);
    dismissCurrent?.();
    dismissCurrent = dismiss;
    const timer = isHeld ? undefined : setTimeout(dismiss, SHOWN_FOR_MS);
    return () => {
      clearTimeout(timer);
      if (dismissCurrent === dismiss) dismissCurrent = undefined;
    };
  }, [occasion, isHeld]);

  const content = (
    <div className="cluster justify-between">
      <p className="font-medium">{message}</p>
      <a href={reloadTo ?? here} className="button button-small">
        {t(common.reload)}
      </a>
    </div>
  );
  if (!hasScripts) {
    return (
      <Announcement tone="fault" occasion={undefined} className="relative z-50 mb-4">
        {content}
      </Announcement>
    );
  }
  if (dismissed === occasion) return null;
  // It waits for someone who has reached for it.
  const [hold, release] = [(): void => setHeld(true), (): void => setHeld(false)];
  return (
    <div
      role="alert"
      onMouseEnter={hold}
      onMouseLeave={release}
      onFocus={hold}
      onBlur={release}
      className="fixed right-4 top-4 z-50 ml-4 max-w-md shadow-lg"
    >
      <Callout tone="fault">{content}</Callout>
    </div>
  );
}
