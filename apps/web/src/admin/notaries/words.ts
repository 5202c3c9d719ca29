import type { Text } from "@prokura/core";

export const figure = (count: number): string => count.toLocaleString("de");

export function notaryCount(count: number): Text {
  return count === 1
    ? { de: "1 Notar", en: "1 notary" }
    : { de: `${figure(count)} Notare`, en: `${figure(count)} notaries` };
}
