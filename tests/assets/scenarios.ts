import { openBusiness } from "../invoices/support";

const camera = { name: "Kamera", kind: "camera" };

async function buy(company, app): Promise<void> {
  await openBusiness(app, company);
  const paid = { bookedOn: "2026-03-10", amount: -2380, party: "Fotohaus", category: "office" };
  await company.run("transaction.create", paid);
}

export const assetScenarios = {
  "asset.create": {
    async given(company, app) {
      await buy(company, app);
      return { ...camera, purchase: "U-1", businessShare: "80" };
    },
  },
  "asset.dispose": {
    async given(company, app) {
      await buy(company, app);
      await company.run("asset.create", { ...camera, purchase: "U-1" });
      return { asset: "A-1", reason: "withdrawn", value: "900" };
    },
  },
};
