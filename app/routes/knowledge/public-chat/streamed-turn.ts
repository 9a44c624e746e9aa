import { useNavigate, useSubmit } from "@remix-run/react";
import { type FormEvent, useEffect, useRef, useState } from "react";
import { type TurnView, withEvent } from "#app/components/chat/view.ts";
import { useT } from "#app/components/words.ts";
import { isRunning } from "#contract/knowledge/chat/values.ts";
import { chunksOf, eventsIn } from "#contract/streams.ts";
import { messages } from "./messages.ts";

type Streaming = { turn: TurnView | undefined; send(event: FormEvent): void; stop(): void };

/** Nothing is kept for a page to watch, so the form's own post is read as a stream. */
export function useStreamedTurn(landing: string): Streaming {
  const t = useT();
  const navigate = useNavigate();
  const submit = useSubmit();
  const [turn, setTurn] = useState<TurnView>();
  const line = useRef<AbortController>();
  useEffect(() => () => line.current?.abort(), []);

  async function follow(form: HTMLFormElement, { signal }: AbortController): Promise<void> {
    let latest: TurnView | undefined;
    try {
      const response = await fetch("/portal/chatEvents", { method: "POST", body: new FormData(form), signal });
      for await (const data of eventsIn(chunksOf(response.body))) {
        const isFirst = !latest;
        latest = withEvent(latest, JSON.parse(data));
        setTurn(latest);
        // As after any post: the focus moves to the answer, and the errors of the last post go.
        if (isFirst) navigate(landing, { replace: true });
      }
    } catch {
      // What came is shown below, as incomplete.
    }
    line.current = undefined;
    if (latest && isRunning(latest.state)) {
      const state = signal.aborted ? "stopped" : "failed";
      setTurn({ ...latest, state, note: t(signal.aborted ? messages.stopped : messages.dropped) });
    } else if (!latest && !signal.aborted) {
      // It was turned down. The ordinary post says why, and keeps what was typed.
      setTurn(undefined);
      submit(form);
    }
  }

  function send(event: FormEvent): void {
    if (!(event.target instanceof HTMLFormElement)) return;
    event.preventDefault();
    if (line.current) return;
    line.current = new AbortController();
    follow(event.target, line.current);
  }

  return { turn, send, stop: () => line.current?.abort() };
}
