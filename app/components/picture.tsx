import { type ReactElement, useState } from "react";
import { catalogue } from "#contract/common/wording.ts";
import { useT } from "./words.ts";

const messages = catalogue({ failed: { zh: "加载失败", en: "load failed" } });

/** A picture that says so when it cannot be shown. Without scripts the browser shows its description instead. */
export function Picture({ src, alt, className }: { src: string; alt: string; className?: string }): ReactElement {
  const t = useT();
  const [hasFailed, setFailed] = useState(false);
  // It may have failed before the page was hydrated, when nothing was listening.
  const checkLoaded = (image: HTMLImageElement | null): void => {
    if (image?.complete && image.currentSrc && image.naturalWidth === 0) setFailed(true);
  };
  return (
    <img
      loading="lazy"
      ref={checkLoaded}
      src={src}
      alt={hasFailed ? t(messages.failed) : alt}
      onError={() => setFailed(true)}
      className={className}
    />
  );
}
