import { useRevalidator } from "@remix-run/react";
import { type ReactElement, useEffect } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

const LOOK_AGAIN_MS = 2000;

/** Says whether the text is quoted, and if not, why. */
export function ImportState({ state, problems, standards }: View): ReactElement {
  const t = useT();
  switch (state) {
    case "reading":
      return <Reading />;
    case "failed":
      return <Callout tone="fault">{problems.join(" ")}</Callout>;
    case "unchecked":
      return <Callout tone="fault">{t(messages.unchecked)}</Callout>;
    case "superseded":
      return <Callout tone="note">{t(messages.superseded)}</Callout>;
    case "current":
      if (standards.citing === 0) return <Callout tone="note">{t(messages.notQuoted)}</Callout>;
      return standards.resolved === standards.citing ? (
        <Callout tone="done">{t(messages.quoted, standards)}</Callout>
      ) : (
        <Callout tone="fault">{t(messages.partlyQuoted, standards)}</Callout>
      );
  }
}

function Reading(): ReactElement {
  const t = useT();
  const here = useAddress()({});
  const { revalidate, state } = useRevalidator();
  useEffect(() => {
    if (state !== "idle") return;
    const timer = setTimeout(revalidate, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [state, revalidate]);
  return (
    <Callout tone="note">
      {t(messages.reading)}{" "}
      <a href={here} className="link">
        {t(reviewWords.checkAgain)}
      </a>
    </Callout>
  );
}
