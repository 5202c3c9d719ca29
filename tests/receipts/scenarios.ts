import { openBank } from "../bank/support";
import { openBusiness } from "../invoices/support";

const ofReceipt = (input: object = {}) => ({
  async given(company, app) {
    const { putReceipt } = await openBank(app, await openBusiness(app, company));
    await putReceipt({ unsure: ["gross"] });
    return { receipt: "B-1", ...input };
  },
});

export const receiptScenarios = {
  "receipt.update": ofReceipt({ total: 107, vat19: null, vat7: 7, occasion: "Projektstart" }),
  "receipt.delete": ofReceipt(),
};
