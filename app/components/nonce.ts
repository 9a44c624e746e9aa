import { createContext } from "react";

/** What the Content Security Policy asks of each inline script and style. */
export const NonceContext = createContext<string | undefined>(undefined);
