import { expect } from "@playwright/test";
import { openWorkspace, phone } from "./screens";

export const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
export const title = (page) => page.getByRole("heading", { level: 1 });
export const homeOf = (page) => /^.*\/companies\/[\w-]+/.exec(page.url())[0];

/** Answers a room's form through its own route, and opens the preview. */
export async function toPreview(page, room, calls) {
  const { origin, pathname } = new URL(homeOf(page));
  for (const [name, input] of calls) {
    const response = await page.request.post(`${origin}/api${pathname}/rooms/${room}/form`, {
      data: { command: { action: `${room}.${name}`, input } },
      headers: { origin },
    });
    expect((await response.json()).problems).toBeUndefined();
  }
  await openWorkspace(page, `${homeOf(page)}/${room}`);
  if (page.viewportSize().width === phone.width) await button(page, "Formular").click();
  await button(page, /^(Review the answers|Angaben prüfen)$/)
    .last()
    .click();
  await page
    .getByRole("checkbox", { name: /I have checked the answers|Ich habe die Angaben geprüft/ })
    .check();
}
