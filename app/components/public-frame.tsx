import type { ReactElement, ReactNode } from "react";
import { Frame, Main } from "./frame.tsx";

/** Around a page that needs no login. */
export function PublicFrame({ tools, children }: { tools?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Frame home="/" tools={tools}>
      <Main>{children}</Main>
    </Frame>
  );
}
