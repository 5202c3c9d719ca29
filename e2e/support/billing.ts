import { expect } from "@playwright/test";
import { acme, elbwabe, elbwabeSettings } from "@prokura/testing";
import { extractText } from "unpdf";
import { signUp } from "./screens";

export { acme };

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const paneOf = (page) => page.getByRole("region", { name: /^(Invoice|Rechnung|Offer|Angebot)$/ });
export const previewOf = (page) => page.getByRole("region", { name: /^(Preview|Vorschau)$/ });

export async function textOf(pdf) {
  return (await extractText(new Uint8Array(pdf), { mergePages: true })).text.replace(/\s+/g, " ");
}

/** Signs up a GmbH whose details are entered. `act` runs an action through the pages' own route. */
export async function openBusiness(page, server) {
  const { password } = await signUp(page, server, "Mara Lindner");
  const [path] = /\/companies\/[\w-]+/.exec(page.url());
  async function act(action, input = {}) {
    const url = `${server.url}/api${path}/actions/${action}`;
    const reply = await page.request.post(url, { data: { input }, headers: { origin: server.url } });
    const { problems, data } = await reply.json();
    expect(problems).toBeUndefined();
    return data;
  }
  await act("company.update", { ...elbwabe, taxNumber: undefined });
  return { home: server.url + path, act, password };
}

/** The same, with its invoice settings and the client Acme. */
export async function readyToBill(page, server) {
  const business = await openBusiness(page, server);
  await business.act("invoice.update_settings", elbwabeSettings);
  await business.act("client.create", acme);
  return business;
}
