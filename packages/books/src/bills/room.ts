import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";

export const billsRoom = defineRoom({
  id: "bills",
  title: { de: "Eingangsrechnungen", en: "Bills" },
  summary: {
    de: "Eingangsrechnungen, Lieferanten und Überweisungen",
    en: "Bills from suppliers, vendors and transfers",
  },
  roles: anyRole,
  suits: isTrading,
  actions: [],
  examples: new URL("./examples.txt", import.meta.url),
  prompt: "Quote amounts from results; never work them out.",
});
