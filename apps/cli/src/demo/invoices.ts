import type { Person } from "@prokura/signoff";
import type { Cast } from "./cast";
import { daysAgo } from "./founding";
import type { Stage } from "./stage";

/** The tax numbers and the IBAN are specimens. */
const iban = "DE89 3704 0044 0532 0130 00";

const client = (name: string, postcode: string, city: string, more: object = {}): object => ({
  name,
  street: "Beispielstraße 1",
  postcode,
  city,
  email: `${name.split(" ")[1]?.toLowerCase()}@example.com`,
  ...more,
});

const line = (description: string, quantity: number, unit: string, price: number): object => ({
  lines: [{ description, quantity, unit, price }],
});

/** One business's sample invoices. */
class Billing {
  constructor(
    private readonly stage: Stage,
    private readonly company: Person,
  ) {}

  /** Returns the id of the record that the action made, if any. */
  async act(action: string, input: object): Promise<string | undefined> {
    const result = await this.stage.act(this.company, action, input);
    return (result as { data?: { id?: string } }).data?.id;
  }

  /** Dated that many days ago, and paid so many days later. */
  async issue(client: string, age: number, terms: object, paidAfter?: number): Promise<string | undefined> {
    const dates = { issuedOn: daysAgo(age), suppliedFrom: daysAgo(age + 1) };
    const invoice = await this.act("invoice.create", { client, ...dates, ...terms });
    await this.act("invoice.issue", { invoice });
    if (paidAfter) await this.act("invoice.mark_paid", { invoice, paidOn: daysAgo(age - paidAfter) });
    return invoice;
  }
}

/** For the GmbH an invoice in every state; for both a few clients, an offer and a recurring invoice. */
export async function fillInvoices(stage: Stage, { owner, freelancer }: Cast): Promise<void> {
  await fillGmbh(new Billing(stage, owner.company), owner);
  await fillFreelancer(new Billing(stage, freelancer.company), freelancer.name);
}

async function fillGmbh(gmbh: Billing, { name, email }: Cast["owner"]): Promise<void> {
  const [lab, works, foundry] = ["Muster Labor GmbH", "Beispiel Stadtwerke AG", "Muster Metallbau KG"];
  await gmbh.act("company.update", { taxNumber: "3201012312340", email, phone: "0351 000000" });
  await gmbh.act("invoice.update_settings", {
    smallBusiness: false,
    representatives: name,
    seat: "Dresden",
    iban,
  });
  await gmbh.act("client.create", client(lab, "01067", "Dresden"));
  await gmbh.act("client.create", client(works, "04109", "Leipzig", { paymentDays: 30 }));
  await gmbh.act("client.create", client(foundry, "09111", "Chemnitz"));

  const lost = await gmbh.issue(foundry, 90, line("Reparatur eines Messschiebers", 1, "flat", 180));
  await gmbh.act("invoice.write_off", { invoice: lost, reason: "Der Kunde ist zahlungsunfähig." });
  await gmbh.issue(works, 80, line("Durchflussmesser DM 40", 6, "piece", 1240), 25);
  await gmbh.issue(lab, 40, line("Kalibrierung vor Ort", 2, "day", 950), 12);
  await gmbh.issue(lab, 31, line("Temperaturfühler TF 2", 12, "piece", 86.5));
  const partly = await gmbh.issue(works, 10, line("Drucksensor DS 16", 10, "piece", 420));
  await gmbh.act("invoice.mark_paid", { invoice: partly, amount: 2000 });
  // Both of today, so that the month has a sale from its first day, and no cancellation of an earlier month's.
  const today = { suppliedFrom: daysAgo(0) };
  const mistaken = await gmbh.issue(works, 0, { ...line("Schulung", 1, "day", 1400), ...today });
  await gmbh.act("invoice.cancel", { invoice: mistaken, reason: "Die Schulung wurde abgesagt." });
  await gmbh.issue(works, 0, { ...line("Füllstandsensor FS 8", 14, "piece", 610), ...today });
  await gmbh.act("invoice.create", { client: lab, ...line("Prüfbericht", 4, "hour", 110) });

  await gmbh.act("offer.create", {
    client: works,
    ...line("Fernauslesung für 40 Zähler", 1, "flat", 14_800),
  });
  await gmbh.act("invoice.create_recurring", {
    client: lab,
    ...line("Wartungsvertrag", 1, "month", 290),
    startsOn: daysAgo(-9),
  });
}

async function fillFreelancer(translator: Billing, name: string): Promise<void> {
  const [publisher, office] = ["Muster Buchverlag GmbH", "Beispiel Kanzlei GbR"];
  await translator.act("company.update", { taxNumber: "3232012312347" });
  await translator.act("invoice.update_settings", { smallBusiness: true, representatives: name, iban });
  await translator.act("client.create", client(publisher, "10115", "Berlin"));
  await translator.act("client.create", client(office, "04109", "Leipzig"));

  await translator.issue(office, 10, line("Übersetzung eines Mietvertrags", 5, "hour", 65), 9);
  await translator.issue(office, 9, { ...line("Dolmetschen", 3, "hour", 85), paymentDays: 7 });
  await translator.issue(publisher, 2, line("Probeübersetzung", 1, "flat", 480));
  await translator.act("invoice.create", {
    client: office,
    ...line("Übersetzung einer Urkunde", 1, "flat", 90),
  });

  await translator.act("offer.create", {
    client: publisher,
    ...line("Übersetzung eines Romans", 1, "flat", 6200),
  });
  await translator.act("invoice.create_recurring", {
    client: publisher,
    ...line("Übersetzung des Newsletters", 1, "month", 240),
    dayOfMonth: 31,
    startsOn: daysAgo(-1),
    billed: "afterwards",
  });
}
