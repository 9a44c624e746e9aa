import { type ReactElement, useRef } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { Page } from "#app/components/page.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { type Rejected, rejectionIn } from "#app/forms/rejection.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { messages } from "./messages.ts";
import { OrderBody, OrderLine } from "./order-page.tsx";
import type { Previewed } from "./view.ts";

/** The preview stays after a post that never arrived, since it holds the only copy of what was typed. */
export function usePreview(): Previewed["preview"] | undefined {
  const result = usePostResult<Previewed | Rejected>();
  const shown = useRef<Previewed["preview"]>();
  if (rejectionIn(result)?.form !== "") shown.current = result && "preview" in result ? result.preview : undefined;
  return shown.current;
}

/** The reader's own page, drawn by the same components from what the service would give them. */
export function Preview({ order, intent, form, values }: Previewed["preview"]): ReactElement {
  const t = useT();
  const isForExpert = order.sides.includes("expert");
  return (
    <Page title={t(isForExpert ? messages.expertPreview : messages.unitPreview)}>
      <Announcement tone="note" occasion={order}>
        {t(messages.previewHint)}
      </Announcement>
      <PostForm intent={intent} id={form} isMultipart className="my-4">
        {Object.entries(values).flatMap(([name, value]) =>
          [value]
            .flat()
            .map((each) => (
              <input
                key={`${name} ${each}`}
                type="hidden"
                name={Array.isArray(value) ? `${name}[]` : name}
                value={each}
              />
            )),
        )}
        <div className="cluster">
          <button type="submit" name="previewed" value="send" className="button button-primary">
            {t(messages.sendAsShown)}
          </button>
          <button type="submit" name="previewed" value="edit" className="button">
            {t(messages.editAgain)}
          </button>
        </div>
      </PostForm>
      <article aria-labelledby="previewed" className="rounded-lg border-2 border-dashed border-slate-400 p-4">
        <h2 id="previewed" className="text-xl font-bold">
          {order.title}
        </h2>
        <div className="mb-4 mt-1 text-sm text-slate-600">
          <OrderLine order={order} />
        </div>
        <OrderBody order={order} />
      </article>
    </Page>
  );
}
