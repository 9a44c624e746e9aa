/** What scripts add to a page of an exam: the service's clock, and a save after each change. */
import { useRevalidator } from "@remix-run/react";
import { type RefObject, useEffect, useRef, useState } from "react";
import type { AskedQuestion } from "#contract/knowledge/learning/endpoints.ts";
import { createSaver, type Delivery, type SaveState } from "./answer-saver.ts";

type Sitting = {
  saveState: SaveState;
  /** This page's questions, with what is chosen now. */
  questions: AskedQuestion[];
  /** When the last change was made. */
  chosenAt: string;
  now(): number;
  noteChange(): void;
};

type Clock = { now(): number; set(moment: string): void };

const GIVE_UP_AFTER_MS = 15_000;

/** It counts on from the service's last word, since the computer's own clock may be wrong or be changed. */
function createClock(start: string): Clock {
  let ahead = 0;
  const set = (moment: string): void => {
    ahead = Date.parse(moment) - performance.now();
  };
  set(start);
  return { set, now: () => Math.floor(performance.now() + ahead) };
}

async function post(fields: FormData, clock: Clock): Promise<Delivery> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), GIVE_UP_AFTER_MS);
  try {
    const response = await fetch("/saveAnswers", {
      method: "POST",
      body: fields,
      redirect: "manual",
      signal: abort.signal,
    });
    if (!response.ok) return response.status >= 500 ? "unreachable" : "refused";
    const { isSaved, now }: { isSaved: boolean; now: string } = await response.json();
    clock.set(now);
    return isSaved ? "saved" : "ended";
  } catch {
    return "unreachable";
  } finally {
    clearTimeout(timer);
  }
}

function chosenIn(fields: FormData, { number }: AskedQuestion): number[] {
  return fields.getAll(`question${number}[]`).map(Number);
}

/** `inside` is any element of the page's form. Give the caller a `key`, so that each page has a sitting of its own. */
export function useSitting(inside: RefObject<HTMLInputElement>, loaded: AskedQuestion[], loadedAt: string): Sitting {
  const { revalidate } = useRevalidator();
  const [saveState, setSaveState] = useState<SaveState>("saved");
  const [page, setPage] = useState({ questions: loaded, chosenAt: "" });
  const lastChange = useRef(0);
  const [clock] = useState(() => createClock(loadedAt));
  // It outlives the page, so an answer is still sent after the user has moved to another screen.
  const [saver] = useState(() => {
    function warn(event: BeforeUnloadEvent): void {
      event.preventDefault();
      // Older Chromium asks only if this is set.
      event.returnValue = "unsaved";
    }
    return createSaver<FormData>(
      (fields) => post(fields, clock),
      (state) => {
        setSaveState(state);
        if (state === "saved" || state === "ended") window.removeEventListener("beforeunload", warn);
        else window.addEventListener("beforeunload", warn);
      },
    );
  });

  const readForm = (): FormData => new FormData(inside.current?.form ?? undefined);

  function noteChange(): void {
    lastChange.current = Math.max(lastChange.current + 1, clock.now());
    const chosenAt = new Date(lastChange.current).toISOString();
    const fields = readForm();
    fields.set("chosenAt", chosenAt);
    setPage({ chosenAt, questions: loaded.map((question) => ({ ...question, chosen: chosenIn(fields, question) })) });
    saver.save(fields);
  }

  useEffect(() => {
    // The page may have been long on its way, or the computer asleep. A save of nothing brings the time.
    function catchUp(): void {
      const fields = readForm();
      fields.delete("shown[]");
      void post(fields, clock);
      saver.retryNow();
    }
    // On a slow line, the user answers before the scripts have arrived.
    const fields = readForm();
    if (loaded.some((question) => chosenIn(fields, question).join() !== question.chosen.join())) noteChange();
    catchUp();
    window.addEventListener("online", catchUp);
    window.addEventListener("focus", catchUp);
    return () => {
      window.removeEventListener("online", catchUp);
      window.removeEventListener("focus", catchUp);
    };
  }, []);

  useEffect(() => {
    if (saveState === "ended") revalidate();
  }, [saveState]);

  return { ...page, saveState, now: clock.now, noteChange };
}
