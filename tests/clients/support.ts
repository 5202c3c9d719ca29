import { anyRole, type Context, orRefused, reading } from "@prokura/core";
import { newCompany } from "../runner/support";

/** A trading company with these clients, numbered from 10001 in their order. */
export async function withClients(app, ...clients: (string | object)[]) {
  const company = await newCompany(app);
  await company.run("company.update", { name: "Elbwabe GmbH", legalForm: "gmbh" });
  for (const client of clients) {
    const made = await company.run("client.create", typeof client === "string" ? { name: client } : client);
    if (made.outcome !== "done") throw new Error(JSON.stringify(made));
  }
  const read = (work: (context: Context) => Promise<unknown>) =>
    orRefused(() => reading(app.platform, { actor: company.owner, roles: anyRole }, work));
  return { ...company, read };
}
