import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";

export const clientsRoom = defineRoom({
  id: "clients",
  title: { de: "Kunden", en: "Clients" },
  summary: { de: "Kunden und Angebote", en: "Clients and offers" },
  roles: anyRole,
  suits: isTrading,
  actions: [],
  submissions: [],
  tables: {},
  prompt: "Quote amounts from results; never work them out.",
});
