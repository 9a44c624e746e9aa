import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { Link } from "#app/components/link.tsx";
import { common, useSay } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { NewsItem } from "#contract/endpoints/news.ts";
import { LONGEST_NEWS } from "#contract/values/portal.ts";
import { messages } from "./messages.ts";

/** Not a dialog, where a stray Escape would cost a long text. */
export function Editor({ item, closeTo }: { item: NewsItem | null; closeTo: string }): ReactElement {
  const say = useSay();
  return (
    <Card
      title={say(item ? messages.edit : messages.add)}
      lead={say(item?.state === "published" ? messages.isLive : messages.staysPrivate)}
    >
      <PostForm intent={item ? "edit" : "add"} hidden={item ? { id: item.id } : {}} isMultipart className="space-y-3">
        <TextField name="title" label={say(messages.title)} defaultValue={item?.title} autoFocus />
        <TextArea
          name="body"
          label={say(messages.body)}
          hint={say(messages.bodyHint, { most: LONGEST_NEWS })}
          defaultValue={item?.body}
          rows={12}
        />
        {item && <SeenVersion version={item.version} />}
        <div className="cluster">
          <button type="submit" className="button button-primary">
            {say(common.save)}
          </button>
          <Link to={closeTo} className="button">
            {say(common.cancel)}
          </Link>
        </div>
      </PostForm>
    </Card>
  );
}
