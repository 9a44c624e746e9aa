import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { common, useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { NewsItem } from "#contract/common/news/endpoints.ts";
import { LONGEST_NEWS } from "#contract/common/news/values.ts";
import { messages } from "./messages.ts";

/** Not a dialog, where a stray Escape would cost a long text. */
export function Editor({ item, closeTo }: { item: NewsItem | null; closeTo: string }): ReactElement {
  const t = useT();
  return (
    <Card
      title={t(item ? messages.edit : messages.add)}
      lead={t(item?.state === "published" ? messages.isLive : messages.staysPrivate)}
    >
      <PostForm intent={item ? "edit" : "add"} hidden={item ? { id: item.id } : {}} isMultipart className="space-y-3">
        <TextField name="title" label={t(messages.title)} defaultValue={item?.title} autoFocus />
        <TextArea
          name="body"
          label={t(messages.body)}
          hint={t(messages.bodyHint, { most: LONGEST_NEWS })}
          defaultValue={item?.body}
          rows={12}
        />
        {item && <SeenVersion version={item.version} />}
        <div className="cluster">
          <button type="submit" className="button button-primary">
            {t(common.save)}
          </button>
          <Link to={closeTo} className="button">
            {t(common.cancel)}
          </Link>
        </div>
      </PostForm>
    </Card>
  );
}
