// biome-ignore-all lint/suspicious/noArrayIndexKey: a lesson's lines have no identity but their place
import type { ReactElement } from "react";
import { Icon } from "#app/components/icon.tsx";
import { Picture } from "#app/components/picture.tsx";
import { useT } from "#app/components/words.ts";
import type { Lesson } from "#contract/knowledge/learning/endpoints.ts";
import { type LessonBlock, layOut } from "./lesson-layout.ts";
import { messages } from "./messages.ts";

const fileLink = (id: string): string => `/download/lessonFile?id=${id}`;

export function LessonText({ body, files }: Lesson): ReactElement {
  const t = useT();
  const pictures = files.filter(({ isPicture }) => isPicture);
  const attachments = files.filter(({ isPicture }) => !isPicture);
  return (
    <div className="max-w-3xl space-y-3 leading-8">
      {layOut(body, pictures).map((block, index) => (
        <Block key={index} block={block} />
      ))}
      {attachments.length > 0 && <h3 className="pt-2 text-lg font-bold">{t(messages.attachments)}</h3>}
      {attachments.map(({ id, name, size }) => (
        <p key={id} className="flex items-center space-x-1.5 text-sm">
          <Icon name="download" size="h-4 w-4" className="text-slate-600" />
          <a href={fileLink(id)} className="link break-all">
            {name}
          </a>
          <span className="whitespace-nowrap text-slate-600">{Math.ceil(size / 1024)} kB</span>
        </p>
      ))}
    </div>
  );
}

function Block({ block }: { block: LessonBlock }): ReactElement {
  switch (block.kind) {
    case "picture":
      return <Picture src={fileLink(block.id)} alt={block.name.replace(/\.\w+$/, "")} className="max-w-full" />;
    case "heading":
      return <h3 className="pt-2 text-lg font-bold">{block.lines}</h3>;
    case "paragraph":
      return <p>{block.lines}</p>;
    case "list":
      return (
        <ul className="list-disc pl-6">
          {block.lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      );
    case "example":
      return (
        <blockquote className="whitespace-pre-line border-l-4 border-brand bg-slate-50 px-4 py-2">
          {block.lines.join("\n")}
        </blockquote>
      );
  }
}
