import type { Text } from "@prokura/core";

export const figure = (count: number): string => count.toLocaleString("de");

export function clientCount(count: number): Text {
  return count === 1
    ? { de: "1 Kunde", en: "1 client" }
    : { de: `${figure(count)} Kunden`, en: `${figure(count)} clients` };
}
