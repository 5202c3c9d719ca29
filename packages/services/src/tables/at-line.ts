import { type Problem, Refusal, type Text } from "@prokura/core";

export function atLine(line: number, { code, message }: Problem): Problem {
  return { code, message: { de: `Zeile ${line}: ${message.de}`, en: `Line ${line}: ${message.en}` } };
}

export function refuseLine(line: number, code: string, message: Text): never {
  throw new Refusal([atLine(line, { code, message })]);
}
