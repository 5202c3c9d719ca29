import { expect } from "@playwright/test";
import { call, twoFounderUg } from "@prokura/testing";

export const tool = (name, input = {}) => call(`incorporation_${name}`, input);

/** Fills the record through the form's own route, for tests that are about what comes after. */
export async function fillTwoFounderUg(page, further = []) {
  const { origin, pathname } = new URL(page.url());
  const url = `${origin}/api${pathname.replace("/incorporation", "/rooms/incorporation/form")}`;
  for (const [name, input] of [...twoFounderUg, ...further]) {
    const command = { action: `incorporation.${name}`, input };
    const response = await page.request.post(url, { data: { command }, headers: { origin } });
    expect((await response.json()).problems).toBeUndefined();
  }
}

/** From a filled form in either language to its receipt. The login must be fresh. */
export async function submitIncorporation(page) {
  await page
    .getByRole("button", { name: /^(Review the answers|Angaben prüfen)$/ })
    .last()
    .click();
  await page.getByRole("checkbox", { name: /The answers are correct|Die Angaben sind richtig/ }).check();
  await page.getByRole("button", { name: /Helene Brandt/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Sent to|^An .* gesendet$/);
}
