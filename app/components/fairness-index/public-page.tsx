import type { ReactElement, ReactNode } from "react";
import { Page } from "#app/components/page.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";

type Props = { title: string; lead: ReactNode; actions?: ReactNode; children: ReactNode };

/** Around the index's public pages. */
export function PublicIndexPage({ title, lead, actions, children }: Props): ReactElement {
  return (
    <PublicFrame>
      <div className="mx-auto max-w-6xl px-4 py-6">
        <Page title={title} lead={lead} actions={actions}>
          {children}
        </Page>
      </div>
    </PublicFrame>
  );
}
