import type { TermsInput } from "@prokura/books/terms";
import type { Call, Command } from "@prokura/core";

export interface Edited {
  noun: "invoice" | "offer";
  id: string;
}

/** The option that leaves the treatment to follow from the client. */
export const usual = "usual";

export function linePath(index: number, cell = ""): string {
  return `lines.${index}.${cell}`;
}

export function cellAt(path: string): { index: number; cell: string } | undefined {
  const [, index, cell] = /^lines\.(\d+)\.(\w+)$/.exec(path) ?? [];
  return cell ? { index: Number(index), cell } : undefined;
}

/** The values of fields, by their paths, as the input of an update. Saving and the preview both go through it. */
export function inputFor(answers: Record<string, unknown>): TermsInput {
  const input: Record<string, unknown> = {};
  const lines = new Map<number, object>();
  for (const [path, value] of Object.entries(answers)) {
    const at = cellAt(path);
    if (at) lines.set(at.index, { ...lines.get(at.index), [at.cell]: value });
    else input[path] = value;
  }
  if (input.treatment === usual) input.treatment = null;
  if (input.deposits === null) input.deposits = [];
  const changeLines = [...lines].map(([index, cells]) => ({ ...cells, position: index + 1 }));
  return lines.size > 0 ? { ...input, changeLines } : input;
}

export function updateOf({ noun, id }: Edited, input: object): Call {
  return { action: `${noun}.update`, input: { ...input, [noun]: id } };
}

export function callFor(edited: Edited, command: Command): Call | undefined {
  if ("answers" in command) return updateOf(edited, inputFor(command.answers));
  return "action" in command ? command : undefined;
}
