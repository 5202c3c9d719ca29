import {
  type Describer,
  field,
  plainForm,
  rowIdsOf,
  type Text,
  touchedColumns,
  verbatim,
} from "@prokura/core";
import { clients, type Offer, offers } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { describeTerms } from "../terms/shown";
import { offerLabels, offerStatusOptions, offerTitle } from "./words";

export const statusForm = plainForm({
  status: field.choice({ label: offerLabels.status, options: offerStatusOptions }),
});

export const describeOffers: Describer = async ({ tx }, changes) => {
  const sides = changes.flatMap((change) =>
    touchedColumns(change).map((side) => ({ id: change.rowId, ...(side as Partial<Offer>) })),
  );
  const stored = await tx
    .select({ id: offers.id, number: offers.number, currency: offers.currency })
    .from(offers)
    .where(inArray(offers.id, rowIdsOf(changes)));
  // A deleted offer is known only from its changes.
  const known = new Map(
    [...sides.filter(({ number }) => number), ...stored].map((offer) => [offer.id, offer]),
  );
  const clientIds = sides.flatMap(({ clientId }) => clientId ?? []);
  const named = await tx
    .select({ id: clients.id, name: clients.name })
    .from(clients)
    .where(inArray(clients.id, clientIds));
  const nameOf = (id: unknown): Text | undefined => {
    const name = named.find((client) => client.id === id)?.name;
    return name ? verbatim(name) : id ? { de: "Gelöschter Kunde", en: "A deleted client" } : undefined;
  };

  return (change) => {
    const { number, currency } = known.get(change.rowId) ?? {};
    const [before, after] = touchedColumns(change);
    const client = {
      label: offerLabels.client,
      before: nameOf(before.clientId),
      after: nameOf(after.clientId),
    };
    return {
      record: number ? offerTitle({ number }) : offerLabels.offer,
      lines: [
        ...(before.clientId === after.clientId ? [] : [client]),
        ...statusForm.compare(before, after),
        ...describeTerms(change, currency),
      ],
    };
  };
};
