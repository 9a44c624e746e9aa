import { type ReactElement, useContext } from "react";
import { NonceContext } from "./nonce.ts";
import { useShell } from "./shell.ts";

/**
 * Lets the server learn, by no script, that it is wrong about whether this browser runs them. A browser fetches only
 * the background that wins, and reads `noscript` only while its scripts are off.
 */
export function ScriptProbe(): ReactElement | null {
  const { scripts } = useShell();
  const nonce = useContext(NonceContext);
  if (scripts === "never") return null;
  const background = (image: string): ReactElement => <style nonce={nonce}>{`body{background-image:${image}}`}</style>;
  return (
    <>
      {scripts === "withheld" && background("url(/scripts?on)")}
      <noscript>{background(scripts === "sent" ? "url(/scripts?off)" : "none")}</noscript>
    </>
  );
}
