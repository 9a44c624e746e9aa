import { Link } from "@remix-run/react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useAddress } from "#app/components/address.ts";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { signInNotices } from "#contract/identity/sign-in/notices.ts";
import { QR_STATES, QR_VALID_MINUTES, type QrState } from "#contract/identity/sign-in/values.ts";
import { signInMessages as messages } from "./messages.ts";

/** `path` draws `address` on a grid of `size` by `size`. */
export type QrCode = { address: string; checkNumber: string; size: number; path: string };

const ASK_EVERY_MS = 2000;

/** Without scripts the user presses the button once they have confirmed. With scripts it is pressed for them. */
export function QrForm({ address, checkNumber, size, path }: QrCode): ReactElement {
  const t = useT();
  const here = useAddress()({});
  const state = useQrState();
  const proceed = useRef<HTMLButtonElement>(null);
  const isSpent = state === "expired" || state === "declined";

  useEffect(() => {
    if (state === "confirmed") proceed.current?.click();
  }, [state]);

  const words: Record<QrState, string> = {
    waiting: t(messages.qrWaiting, { minutes: QR_VALID_MINUTES }),
    scanned: t(messages.qrScanned),
    confirmed: t(messages.qrConfirmed),
    declined: t(signInNotices["qr.declined"]),
    expired: t(signInNotices["qr.expired"]),
  };
  return (
    <PostForm intent="qr" className="space-y-3 text-center">
      <svg
        role="img"
        aria-label={t(messages.qrPicture)}
        viewBox={`0 0 ${size} ${size}`}
        shapeRendering="crispEdges"
        className={`mx-auto h-52 w-52 rounded border border-slate-200 bg-white ${isSpent ? "opacity-10" : ""}`}
      >
        <path d={path} stroke="#000" />
      </svg>
      <p>
        {t(messages.checkNumber)} <strong className="ml-1 text-xl tabular-nums tracking-widest">{checkNumber}</strong>
      </p>
      <p role="status" className="text-sm text-slate-700">
        {words[state]}
      </p>
      {isSpent ? (
        <Link to={here} replace preventScrollReset className="button button-primary w-full py-2">
          {t(messages.qrRenew)}
        </Link>
      ) : (
        <button ref={proceed} type="submit" data-autofocus className="button w-full py-2">
          {t(messages.qrContinue)}
        </button>
      )}
      <details className="text-left text-sm text-slate-600">
        <summary>{t(messages.qrCannotScan)}</summary>
        <p className="mt-1">{t(messages.qrOpenAddress)}</p>
        <code className="select-all break-all">{address}</code>
      </details>
    </PostForm>
  );
}

function useQrState(): QrState {
  const [state, setState] = useState<QrState>("waiting");
  const isOpen = state === "waiting" || state === "scanned";

  useEffect(() => {
    if (!isOpen) return;
    const leaving = new AbortController();
    let timer = setTimeout(ask, ASK_EVERY_MS);

    // A question that gets no answer is simply asked again.
    async function ask(): Promise<void> {
      const answer = await fetch("/scanState", { signal: leaving.signal })
        .then((response) => response.text())
        .catch(() => undefined);
      if (leaving.signal.aborted) return;
      setState((last) => QR_STATES.find((known) => known === answer) ?? last);
      timer = setTimeout(ask, ASK_EVERY_MS);
    }

    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [isOpen]);

  return state;
}
