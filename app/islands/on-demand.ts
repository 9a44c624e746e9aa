/** Lazy loading for what the server renders too. React's own `lazy` would leave it out of the server's page. */
import { useEffect, useState } from "react";

export const IN_DIALOG = "[role=dialog]";

const modules: { selector: string; load(): Promise<void> }[] = [];

/** The server waits for all of it, and hydration for what the page came with. */
export async function loadOnDemandCode(isNeeded: (selector: string) => unknown): Promise<void> {
  await Promise.all(modules.filter(({ selector }) => isNeeded(selector)).map(({ load }) => load()));
}

/**
 * Call it at the top of a module. `selector` finds what the code draws, and code with the same one is fetched together.
 * The hook that it gives has undefined until the code has come.
 */
export function onDemand<Code>(selector: string, fetchCode: () => Promise<Code>): () => Code | undefined {
  let loaded: Code | undefined;
  async function load(): Promise<void> {
    loaded ??= await fetchCode();
  }
  modules.push({ selector, load });
  return function useCode() {
    const [, setHasCome] = useState(Boolean(loaded));
    useEffect(() => {
      // If it cannot be fetched, the server renders the page.
      loadOnDemandCode((each) => each === selector).then(
        () => setHasCome(true),
        () => window.location.reload(),
      );
    }, []);
    return loaded;
  };
}
