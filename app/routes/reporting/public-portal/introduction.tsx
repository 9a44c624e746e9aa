import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Icon, type IconName } from "#app/components/icon.tsx";
import { useWayIn } from "#app/components/public-frame.tsx";
import { useT } from "#app/components/words.ts";
import { CATEGORIES, categoryNames } from "#contract/common/findings.ts";
import { messages } from "./messages.ts";

/** What the product is, for someone who has not signed in. */
export function Introduction(): ReactElement {
  const t = useT();
  return (
    <div className="on-brand bg-gradient-to-br from-brand-dark to-brand pb-20 pt-10">
      <div className="mx-auto grid max-w-6xl items-center gap-8 px-4 md:grid-cols-5">
        <div className="md:col-span-3">
          <h1 tabIndex={-1} className="break-keep text-2xl font-bold leading-snug md:text-3xl md:leading-snug">
            {t(messages.headline)}
          </h1>
          <p className="mt-3 leading-relaxed text-slate-100 md:text-lg">{t(messages.introduction)}</p>
          <Link to={useWayIn()} className="button mt-5 border-white px-6 py-2 text-lg text-brand">
            {t(messages.begin)}
          </Link>
        </div>
        <section aria-labelledby="scope" className="rounded-lg border border-[rgba(255,255,255,.3)] p-5 md:col-span-2">
          <h2 id="scope" className="font-bold">
            {t(messages.scope)}
          </h2>
          <ul className="mt-3 grid grid-cols-2 gap-3 text-sm lg:text-base">
            {CATEGORIES.map((category) => (
              <li key={category} className="flex items-center">
                <Icon name="check" className="mr-2" />
                {t(categoryNames[category])}
              </li>
            ))}
          </ul>
        </section>
      </div>
    </div>
  );
}

export function Steps(): ReactElement {
  const t = useT();
  const steps: { icon: IconName; name: string; text: string }[] = [
    { icon: "upload", name: t(messages.upload), text: t(messages.uploadText) },
    { icon: "review", name: t(messages.decide), text: t(messages.decideText) },
    { icon: "letter", name: t(messages.letter), text: t(messages.letterText) },
  ];
  return (
    <section aria-labelledby="steps" className="mx-auto max-w-6xl px-4 py-8">
      <h2 id="steps" className="text-xl font-bold">
        {t(messages.steps)}
      </h2>
      <ol className="mt-4 grid gap-4 md:grid-cols-3">
        {steps.map(({ icon, name, text }, index) => (
          <li key={icon} className="card p-5">
            <h3 className="flex items-center text-lg font-bold">
              <Icon name={icon} size="h-10 w-10" className="mr-3 rounded-lg bg-brand-tint p-2 text-brand" />
              {index + 1}. {name}
            </h3>
            <p className="mt-3 text-slate-700">{text}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
