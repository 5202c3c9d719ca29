import { readFileSync } from "node:fs";
import type { Text } from "@prokura/core";
import type { Example } from "./train";

export interface ExampleBlock {
  label: string;
  summary?: Text;
  messages: string[];
}

/** `## label` opens a block. `> de: …` and `> en: …` sum up one that is no action, and every other line is a message. */
export function parseExampleFile(content: string): ExampleBlock[] {
  const [, ...blocks] = content.trimStart().split(/^## /m);
  return blocks.map((block) => {
    const [label = "", ...lines] = block.split("\n").map((line) => line.trim());
    const [de, en] = ["> de:", "> en:"].map((mark) =>
      lines
        .find((line) => line.startsWith(mark))
        ?.slice(mark.length)
        .trim(),
    );
    const messages = lines.filter((line) => line !== "" && !line.startsWith(">"));
    return { label, messages, ...(de && en && { summary: { de, en } }) };
  });
}

export function readExampleFile(file: string | URL): ExampleBlock[] {
  return parseExampleFile(readFileSync(file, "utf8"));
}

export function examplesIn(blocks: readonly ExampleBlock[]): Example[] {
  return blocks.flatMap(({ label, messages }) => messages.map((text) => ({ label, text })));
}
