import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";

export const advisorRoom = defineRoom({
  id: "advisor",
  title: { de: "Mandanten", en: "Advisor's clients" },
  summary: {
    de: "Mandanten, ihre fehlenden Belege und Fristen",
    en: "An advisor's clients, their missing documents and deadlines",
  },
  roles: anyRole,
  suits: isTrading,
  actions: [],
  examples: new URL("./examples.txt", import.meta.url),
  prompt: "Quote amounts from results; never work them out.",
});
