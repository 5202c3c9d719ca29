import { randomUUID } from "node:crypto";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

export const phone = { width: 390, height: 844 };

/** Signs up in whichever language the browser asks for, and waits for the workspace. */
export async function signUp(page, server, name = "Łukasz Wójcik") {
  const login = { email: `${randomUUID()}@example.com`, password: randomUUID() };
  await page.goto(server.url);
  await page.getByRole("link", { name: /Create an account|Konto erstellen/ }).click();
  await page.getByLabel(/Your name|Ihr Name/).fill(name);
  await page.getByLabel(/Email address|E-Mail-Adresse/).fill(login.email);
  await page.getByLabel(/Password|Passwort/).fill(login.password);
  const live = listening(page);
  await page.getByRole("button", { name: /Create an account|Konto erstellen/ }).click();
  await live;
  return login;
}

/** Resolves once a workspace has come alive in the browser. */
export async function listening(page) {
  await page.waitForResponse(/\/live\?/);
  // React parks streamed parts there for a moment, and a text would be found twice.
  await expect(page.locator('[hidden][id^="S:"]')).toHaveCount(0);
}

export async function openWorkspace(page, url) {
  await Promise.all([listening(page), page.goto(url)]);
}

export const formOf = (page) => page.getByRole("region", { name: /^(Form|Formular)$/ });
export const chatOf = (page) => page.getByRole("region", { name: /chat/i });
export const fieldOf = (page, path) => page.locator(`[id="${path}"]`);

export async function saved(page) {
  await expect(page.getByText(/^(Saved|Gespeichert)$/)).toBeVisible();
}

/** Types a message and waits until the server has taken it. */
export async function tell(page, text) {
  await page.getByRole("textbox", { name: /^(Message|Nachricht)$/ }).fill(text);
  await Promise.all([page.waitForResponse(/\/conversations\/[\w-]+\?/), page.keyboard.press("Enter")]);
}

/** Checks the screen for accessibility and sideways scrolling, and leaves a picture of it to look at. */
export async function inspect(page, name) {
  await expect(page).toHaveTitle(/Prokura/);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true, caret: "initial" });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" | ")}`)).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth)).toBe(true);
}

export async function fromMenu(page, item) {
  await page.getByRole("button", { name: /^Men[uü]$/ }).click();
  await page.locator(":popover-open").getByText(item, { exact: true }).click();
}
