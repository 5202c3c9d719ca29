import { checkIban, submissionDocument } from "@prokura/signoff";
import { newBank } from "../bank/support";
import { verdict } from "../runner/support";
import { openPage } from "../signoff/support";

export { ago, today } from "../bank/support";

export const ibans = {
  own: "DE02120300000000202051",
  usual: "DE02500105170137075030",
  other: "DE75512108001245126199",
  swiss: "CH9300762011623852957",
};

/** A business with a bank account, and short ways to enter and pay bills. */
export async function newPayer(app, changes?) {
  const bank = await newBank(app, changes);
  const bills = () => bank.rows("bills", "number");
  const vendor = async (name = "Quendel") =>
    (await bank.rows("vendors")).find((one) => one.name.startsWith(name));
  return {
    ...bank,
    bills,
    vendor,
    /** 119 € from Quendel, unless said. */
    enter: (input = {}) => bank.done("bill.create", { vendor: "Quendel Bedarf GmbH", amount: 119, ...input }),
    /** Each bill's status and what is open on it. */
    standing: async () => (await bills()).map(({ status, open }) => `${status} ${open}`),
    check: async (iban = ibans.usual, name?, person = bank.owner) =>
      verdict(await checkIban(app.platform, person, { vendorId: (await vendor(name)).id, iban })),
    prepare: (input = {}) => openPage(app.platform, bank, "bill.prepare_payment", input),
    fileOf: async ({ id }) =>
      Buffer.from((await submissionDocument(app.platform, bank.owner, id, "sepa")).bytes).toString(),
  };
}
