import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { createClient } from "./actions/create";
import { describeClients } from "./describer";

export const clientsRoom = defineRoom({
  id: "clients",
  title: { de: "Kunden", en: "Clients" },
  summary: { de: "Kunden und Angebote", en: "Clients and offers" },
  roles: anyRole,
  suits: isTrading,
  actions: [createClient],
  submissions: [],
  tables: { clients: describeClients },
  prompt: "Quote amounts from results; never work them out.",
});
