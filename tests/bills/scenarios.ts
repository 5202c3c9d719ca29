import { openBusiness } from "../invoices/support";

const iban = "DE89370400440532013000";

const withBill = (input: object) => ({
  async given(company, app) {
    const { done } = await openBusiness(app, company);
    await done("vendor.create", { name: "Kranich Papier KG", city: "Kiel" });
    await done("bill.create", { vendor: "Quendel Bedarf GmbH", amount: 119, reference: "4711", iban });
    return input;
  },
});

export const billScenarios = {
  "bill.create": withBill({ vendor: "Elbtal Hosting AG", amount: 59.5, category: "internet", prepaid: 10 }),
  "bill.update": withBill({ bill: "ER-1", amount: 238, at7: 107, category: "office", vendor: "Kranich" }),
  "bill.mark_paid": withBill({ bill: "4711", amount: 116.62, cashDiscount: true }),
  "bill.prepare_payment": withBill({ bills: ["ER-1"] }),
  "bill.delete": withBill({ bill: "Quendel" }),
  "vendor.create": withBill({ name: "Wolkenwerk Ltd", vatId: "IE1234567X", category: "software" }),
  "vendor.update": withBill({ vendor: "Kranich", iban, city: null }),
  "vendor.delete": withBill({ vendor: "Kranich" }),
};
