import { previewClientImport } from "@prokura/books";

const withClient = (input: object) => ({
  async given(company) {
    await company.run("company.update", { legalForm: "gmbh" });
    await company.run("client.create", { name: "Acme GmbH", city: "Dresden" });
    return input;
  },
});

export const clientScenarios = {
  "client.create": withClient({ name: "Müller & Söhne KG", vatId: "ATU12345678" }),
  "client.update": withClient({ client: "Acme", name: "Acme AG", city: null, paymentDays: 30 }),
  "client.archive": withClient({ client: "Acme" }),
  "client.delete": withClient({ client: "Acme" }),
  "client.import": {
    async given(company, app) {
      await withClient({}).given(company);
      const file = Buffer.from("Firma;Ort\nAcme GmbH;Dresden\nElbtal AG;Pirna\nKranich KG;Kiel");
      return { upload: (await previewClientImport(app.platform, company.owner, file)).upload };
    },
  },
};
