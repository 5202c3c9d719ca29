import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { getOfferDocument } from "../documents/get-document";
import { offerActions } from "../offers/actions";
import { describeOffers } from "../offers/describer";
import { sendOffer } from "../sending/send-offer";
import { afterClientOrOffer } from "../sentences/next-steps";
import { archiveClient } from "./actions/archive";
import { createClient } from "./actions/create";
import { deleteClient } from "./actions/delete";
import { getClient } from "./actions/get";
import { importClients } from "./actions/import";
import { listClients } from "./actions/list";
import { updateClient } from "./actions/update";
import { describeClients } from "./describer";
import { openClientOrOffer } from "./open-record";

export const clientsRoom = defineRoom({
  id: "clients",
  title: { de: "Kunden", en: "Clients" },
  summary: { de: "Kunden und Angebote", en: "Clients and offers" },
  roles: anyRole,
  suits: isTrading,
  actions: [
    listClients,
    getClient,
    createClient,
    updateClient,
    archiveClient,
    deleteClient,
    importClients,
    ...offerActions,
    getOfferDocument,
  ],
  submissions: [sendOffer],
  tables: { clients: describeClients, offers: describeOffers },
  openRecord: openClientOrOffer,
  nextSteps: afterClientOrOffer,
  examples: new URL("./examples.txt", import.meta.url),
  starters: [
    { de: "Neuen Kunden anlegen", en: "Add a new client" },
    { de: "Angebot schreiben", en: "Write an offer" },
    { de: "Welche Angebote sind noch offen?", en: "Which offers are still open?" },
  ],
  prompt: `Name a client as the user did; no search is needed first. If a result offers choices, ask which, and pass that choice's value.
Add a client only when the user wants a new one. One with documents can be archived but not deleted.
A VAT ID is checked for its form alone: never call it valid or confirmed.
Quote amounts from results; never work them out.`,
});
