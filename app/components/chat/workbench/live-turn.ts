import { useEffect, useState } from "react";
import { FALLBACK_MS, useCatchUp } from "#app/islands/catch-up.ts";
import { isRunning } from "#contract/knowledge/chat/values.ts";
import { type EventView, type TurnView, withEvent } from "../view.ts";

/** A running turn as its stream has it, and any other as the page's loader gave it. */
export function useLiveTurn(id: string, loaded: TurnView): TurnView {
  const catchUp = useCatchUp();
  const [streamed, setStreamed] = useState<TurnView>();
  const address = isRunning(loaded.state) && `/chatEvents?id=${id}&number=${loaded.number}`;

  useEffect(() => {
    if (!address) return;
    const events = new EventSource(address);
    let heardAt = 0;
    events.addEventListener("message", ({ data }) => {
      const event: EventView = JSON.parse(data);
      heardAt = Date.now();
      setStreamed((before) => withEvent(before, event));
      // The quota changes with the state.
      if (event.turn) catchUp();
      if (event.turn && !isRunning(event.turn.state)) events.close();
    });
    const fallback = setInterval(() => Date.now() - heardAt > FALLBACK_MS && catchUp(), FALLBACK_MS);
    return () => {
      events.close();
      clearInterval(fallback);
      setStreamed(undefined);
    };
  }, [address, catchUp]);

  return (address && streamed) || loaded;
}
