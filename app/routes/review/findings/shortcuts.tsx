import { type ReactElement, useEffect, useState } from "react";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { messages } from "./messages.ts";

type Shortcut = { key: string; name: "next" | "previous" | "confirm" | "rejectKey"; act(): void };

const MOVES: Shortcut[] = [
  { key: "j", name: "next", act: () => move(1) },
  { key: "k", name: "previous", act: () => move(-1) },
];
const ALL: Shortcut[] = [
  ...MOVES,
  { key: "c", name: "confirm", act: confirm },
  { key: "x", name: "rejectKey", act: beginRejecting },
];

const STORED_AS = "shortcuts";

/** Single keys for working through the findings. They can be turned off, since speech input sets them off by chance. */
export function Shortcuts({ canDecide }: { canDecide: boolean }): ReactElement | null {
  const t = useT();
  const [isOn, setOn] = useState(false);
  const shortcuts = canDecide ? ALL : MOVES;

  useEffect(() => setOn(withStorage((storage) => storage.getItem(STORED_AS)) !== "off"), []);
  useEffect(() => {
    if (!isOn) return;
    function onKeyDown(event: KeyboardEvent): void {
      const shortcut = isCommand(event) && shortcuts.find(({ key }) => key === event.key.toLowerCase());
      if (!shortcut) return;
      event.preventDefault();
      // A key that is held down must not run on through the findings, deciding each.
      if (!event.repeat || MOVES.includes(shortcut)) shortcut.act();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [isOn, shortcuts]);

  function toggle(): void {
    withStorage((storage) => storage.setItem(STORED_AS, isOn ? "off" : "on"));
    setOn(!isOn);
  }

  if (!useScripts()) return null;
  return (
    <div className="-mt-2 mb-2 hidden flex-wrap items-center text-xs text-slate-600 md:flex print:hidden">
      {isOn &&
        shortcuts.map(({ key, name }) => (
          <span key={key} className="mr-3">
            <kbd className="mr-1 rounded border border-slate-300 bg-white px-1.5 font-sans">{key.toUpperCase()}</kbd>
            {t(messages[name])}
          </span>
        ))}
      <button type="button" onClick={toggle} className="link py-1">
        {t(isOn ? messages.shortcutsOff : messages.shortcutsOn)}
      </button>
    </div>
  );
}

/** A locked-down browser may forbid storage. The choice then lasts until the page is left. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(window.localStorage);
  } catch {
    return undefined;
  }
}

function isCommand({ ctrlKey, metaKey, altKey, isComposing, keyCode, target }: KeyboardEvent): boolean {
  const isTyping =
    isComposing ||
    keyCode === 229 ||
    (target instanceof Element && target.closest("input:not([type=checkbox]), textarea, select"));
  return !(ctrlKey || metaKey || altKey || isTyping || document.querySelector("[role=dialog]"));
}

/** A finding's card, or the head of a problem. */
function currentStop(): HTMLElement | undefined {
  return document.activeElement?.closest<HTMLElement>("[data-stop]") ?? undefined;
}

function move(by: 1 | -1): void {
  const current = currentStop();
  // The head of a problem is a stop only if there is something to do there.
  const stops = Array.from(document.querySelectorAll<HTMLElement>("[data-stop]")).filter(
    (stop) => stop === current || stop.matches("[data-finding]") || stop.querySelector("form"),
  );
  const stop = stops[current ? stops.indexOf(current) + by : 0];
  if (stop) stop.focus();
  else document.querySelector<HTMLElement>(`nav [rel=${by > 0 ? "next" : "prev"}]`)?.click();
}

/** The control in the current stop, whose form will now lead on to the next undecided finding. */
function takeUp<Control extends HTMLElement>(selector: string): Control | undefined {
  const current = currentStop();
  // The head of a problem with one finding has no buttons, and stands for that finding.
  const isBareHead = current?.matches("[data-lone]");
  const stop = isBareHead ? current?.parentElement?.querySelector<HTMLElement>("[data-finding]") : current;
  if (stop?.dataset.next) stop.querySelector("[name=nextId]")?.setAttribute("value", stop.dataset.next);
  return stop?.querySelector<Control>(selector) ?? undefined;
}

function confirm(): void {
  takeUp("[data-confirm]")?.click();
}

function beginRejecting(): void {
  const rejecting = takeUp<HTMLDetailsElement>("[data-reject]");
  if (!rejecting) return;
  rejecting.open = true;
  rejecting.querySelector("textarea")?.focus();
}
