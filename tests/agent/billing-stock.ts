import { importScenarios } from "../catalog/import-scenarios";
import { overdueBy } from "../invoices/mail-support";
import { openBusiness, threeDays } from "../invoices/support";

const line = { client: "Acme", description: "Beratung", price: "800" };

/** What a person would enter into each form, by its paths. */
const entered = {
  "invoice.create": line,
  "invoice.update": { paymentDays: "30" },
  "invoice.credit": { amount: "100" },
  "invoice.create_recurring": { ...line, every: "month" },
  "invoice.update_settings": { paymentDays: "30" },
  "client.create": { name: "Lumen AG" },
  "client.get": { client: "Acme" },
  "client.update": { client: "Acme", phone: "040 123456" },
  "client.archive": { client: "Acme" },
  "client.delete": { client: "Nordwind" },
  "offer.create": line,
  "offer.update": { status: "accepted" },
};

/** A business with one record for each action to apply to. Returns what to enter, should the action ask. */
export async function stockBooks(app, company, id: string): Promise<object | undefined> {
  if (importScenarios[id]) return importScenarios[id].given(company, app);
  const { done, draft, addClient } = await openBusiness(app, company);
  await addClient({ name: "Nordwind KG" });
  if (id.startsWith("offer.")) await done("offer.create", { client: "Acme", lines: [threeDays] });
  if (id.startsWith("invoice.")) {
    await done("invoice.issue", { invoice: await draft(overdueBy(10)) });
    await done("invoice.create_recurring", { invoice: await draft() });
  }
  return entered[id];
}
