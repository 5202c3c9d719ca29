import type { Text } from "@prokura/core";

export const carriedOver: Text = { de: "Übernommen", en: "Carried over" };
