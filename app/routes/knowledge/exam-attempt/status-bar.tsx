import { type ReactElement, useEffect, useState } from "react";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { secondOf } from "#contract/common/calendar.ts";
import type { SaveState } from "./answer-saver.ts";
import { messages } from "./messages.ts";

type Props = { endsAt: string; loadedAt: string; now(): number; saveState: SaveState; onTimeUp(): void };

const WARN_AT_SECONDS = 300;

/** The time that is left, and whether the answers are saved. It stays in view. */
export function StatusBar({ endsAt, loadedAt, now, saveState, onTimeUp }: Props): ReactElement {
  const t = useT();
  const hasScripts = useScripts();
  const [time, setTime] = useState(Date.parse(loadedAt));
  const seconds = Math.max(0, Math.ceil((Date.parse(endsAt) - time) / 1000));
  const minutes = Math.floor(seconds / 60);
  const isShort = seconds < WARN_AT_SECONDS;
  const isUp = seconds === 0;

  useEffect(() => {
    const timer = setInterval(() => setTime(now()), 500);
    return () => clearInterval(timer);
  }, [now]);

  useEffect(() => {
    if (isUp) onTimeUp();
  }, [isUp]);

  const hasFailed = saveState !== "saved" && saveState !== "saving";
  return (
    <div className="card sticky top-0 z-10 mb-4 flex flex-wrap items-center justify-between px-4 py-2 shadow-sm">
      <p role="timer" className={`mr-4 font-bold tabular-nums ${isShort ? "text-fault" : ""}`}>
        {hasScripts
          ? t(messages.timeLeft, { time: `${minutes}:${String(seconds % 60).padStart(2, "0")}` })
          : t(messages.endsAt, { time: secondOf(endsAt).slice(11), minutes })}
      </p>
      <p aria-live="assertive" className="sr-only">
        {isShort && t(messages.lastMinutes)}
      </p>
      <p role="status" className={`text-sm ${hasFailed ? "font-bold text-fault" : "text-slate-600"}`}>
        {t(hasScripts ? messages[saveState] : messages.byButton)}
      </p>
    </div>
  );
}
