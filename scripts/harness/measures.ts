/** Made-up policy measures, from the scorer's training clauses. */
import { Document, Packer, Paragraph } from "docx";
import { readExamples } from "../engine/examples.ts";

const examples = readExamples().filter(({ kind }) => kind === "policy");
const unlawful = examples.filter(({ standard }) => standard);
const lawful = examples.filter(({ standard }) => !standard);

/** One clause in ten is unlawful, which is more than a real measure has. Strides that are prime mix the clauses. */
export function linesOf(number: number, characters: number): string[] {
  const lines = [`测试市产业发展若干措施（第${number}号）`];
  for (let article = 1; lines.join("").length < characters; article++) {
    const pool = article % 10 === 0 ? unlawful : lawful;
    lines.push(`第${article}条 ${pool[(number * 7919 + article * 104_729) % pool.length]?.text}`);
  }
  return lines;
}

export async function docxOf(number: number, characters: number): Promise<File> {
  const children = linesOf(number, characters).map((line) => new Paragraph(line));
  return new File([await Packer.toBlob(new Document({ sections: [{ children }] }))], `措施${number}.docx`);
}
