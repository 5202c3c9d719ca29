import { type Context, isRefusal, refuse, type Text } from "@prokura/core";
import { type Client, clients } from "@prokura/db";
import type { Cells } from "@prokura/services/tables";
import type { ClientDetails } from "../../clients/form";
import type { Column } from "../../clients/import/columns";
import { numbered } from "../../clients/import/plan";
import { type ListedClient, readClient } from "../../clients/import/read-client";
import { type Compared, compared, isSameClient } from "../../clients/import/same-client";
import { isSameName } from "../../clients/names";
import { grouped } from "../../grouped";
import type { Stated } from "./stated";

/** A client who is there, or one whom the import would add. That one has no number yet. */
export type Account = ClientDetails & Pick<Client, "id"> & { number?: number; numberInFile?: string };

export interface Found {
  account: Account;
  /** What this invoice says of them, which counts for its VAT whatever the client's record says. */
  said: Partial<Pick<ClientDetails, "country" | "vatId">>;
  remarks: Text[];
}

const withoutAddress = {
  de: "Anschrift, Kontaktdaten oder USt-IdNr. des Kunden sind fehlerhaft. Übernommen wird nur der Name.",
  en: "The client's address, contact details or VAT ID have a fault. Only the name is taken.",
};

/** Name, country and a foreign VAT ID must be right. A slip in the rest holds up no invoice. */
function read({ values, buyer }: Stated): ListedClient {
  const { client, country, vatId } = values;
  const essentials: Cells<Column> = {
    client,
    country: country ?? "",
    vatId: vatId ?? "",
    number: buyer?.number ?? "",
  };
  try {
    return readClient({ ...buyer, ...essentials, ...(buyer?.surname && !buyer.company && { client: "" }) });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // No return asks for a German client's.
    const needed = /^DE/i.test(vatId ?? "") ? { ...essentials, vatId: "" } : essentials;
    return { ...readClient(needed), remarks: [withoutAddress] };
  }
}

/** Finds each invoice's client among those who are there and those whom earlier invoices of the import bring. */
export class Buyers {
  private readonly byName: Map<string, (Compared & { account: Account })[]>;
  private readonly byVatId: Map<string | null, Account[]>;
  private readonly byNumber: Map<string, Account>;
  private readonly seen = new Map<string, Found>();

  constructor(private readonly known: Client[]) {
    const all = known.map((account) => ({ ...compared(account, String(account.number)), account }));
    this.byName = grouped(all, ({ key }) => key);
    this.byVatId = grouped<Account, string | null>(known, ({ vatId }) => vatId);
    // An import keeps a former number that is no debtor's account at the start of the notes.
    const former = known.map(
      (account) => [/^Nr\. (\S+)/.exec(account.notes ?? "")?.[1] ?? "", account] as const,
    );
    this.byNumber = new Map([
      ...former,
      ...known.map((account) => [String(account.number), account] as const),
    ]);
  }

  static async load({ tx }: Context): Promise<Buyers> {
    return new Buyers(await tx.select().from(clients).orderBy(clients.number));
  }

  find(stated: Stated): Found {
    const { client, country, vatId } = stated.values;
    const key = JSON.stringify([client, country, vatId, stated.buyer]);
    const found = this.seen.get(key) ?? this.lookUp(stated);
    this.seen.set(key, found);
    return found;
  }

  /** The rows to insert for those of these who are new. */
  newAmong(accounts: Iterable<Account>): (ClientDetails & Pick<Client, "id" | "number">)[] {
    const fresh = [...new Set(accounts)].filter(({ number }) => !number);
    const listed = fresh.map(({ id, number, numberInFile, ...details }, line) => {
      return { line, number: numberInFile, details, remarks: [] };
    });
    return numbered(listed, this.known).map(({ details, number }, at) => ({
      ...details,
      number,
      id: (fresh[at] as Account).id,
    }));
  }

  private lookUp(stated: Stated): Found {
    const { details, number, remarks } = read(stated);
    const saysCountry = Boolean(stated.values.country) || details.country !== "DE";
    const said = {
      ...(saysCountry && { country: details.country }),
      ...(details.vatId && { vatId: details.vatId }),
    };
    const there = this.byNumber.get(details.name) ?? this.sameAs(details, number);
    if (there) return { account: there, said, remarks: [] };
    if (/^\d+$/.test(details.name)) {
      const message = {
        de: `Einen Kunden mit der Nummer ${details.name} gibt es nicht.`,
        en: `No client has the number ${details.name}.`,
      };
      refuse("unknownClient", message, { field: "client" });
    }
    const account = { ...details, id: crypto.randomUUID(), numberInFile: number };
    const shelved = { ...compared(details, number, 1), account };
    this.byName.set(shelved.key, [...(this.byName.get(shelved.key) ?? []), shelved]);
    if (details.vatId) this.byVatId.set(details.vatId, [account]);
    return { account, said, remarks };
  }

  private sameAs(details: ClientDetails, number?: string): Account | undefined {
    const [byVatId, another] = (details.vatId && this.byVatId.get(details.vatId)) || [];
    if (byVatId && !another) return byVatId;
    const client = compared(details, number, 1);
    const namesakes = (this.byName.get(client.key) ?? []).filter(
      ({ parsed, account: { vatId } }) =>
        isSameName(client.parsed, parsed) && !(vatId && details.vatId && vatId !== details.vatId),
    );
    const numberedAlike = namesakes.filter((one) => number && one.number === number);
    const fitting =
      numberedAlike.length > 0 ? numberedAlike : namesakes.filter((one) => isSameClient(client, one));
    const [only, second] = namesakes;
    // A firm may have moved since an old invoice was written.
    if (fitting.length === 0) return !second && only?.parsed.legalForm ? only.account : undefined;
    const stored = fitting.flatMap(({ account }) => account.number ?? []);
    if (stored.length < 2) return fitting[0]?.account;
    const message = {
      de: `Mehrere Kunden heißen „${details.name}“. Geben Sie statt des Namens die Kundennummer an: ${stored.join(", ")}.`,
      en: `Several clients are called “${details.name}”. Give the client's number in place of the name: ${stored.join(", ")}.`,
    };
    refuse("ambiguousClient", message, { field: "client" });
  }
}
