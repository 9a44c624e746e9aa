import { createContext } from "react";

/** Empty in the browser, which hides a nonce from scripts once it has checked it. */
export const NonceContext = createContext<string | undefined>(undefined);
