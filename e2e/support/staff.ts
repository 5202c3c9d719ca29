import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { authenticatorCode } from "@prokura/testing";

export async function createStaff(server, name = "Ines Brandt") {
  expect(server.takesNoStaff, "other tests count on this server having no staff").toBeUndefined();
  const email = `${randomUUID().slice(0, 8)}@example.com`;
  const made = await server.command("admin", "create", "--email", email, "--name", name, "--json");
  expect(made.code, made.stderr).toBe(0);
  return JSON.parse(made.stdout);
}

export async function givePassword(page, server, { email, password }, path = "/sign-in") {
  await page.goto(server.url + path);
  await page.getByLabel(/Email address|E-Mail-Adresse/).fill(email);
  await page.getByLabel(/Password|Passwort/).fill(password);
  await page.getByRole("button", { name: /^(Sign in|Anmelden)$/ }).click();
}

export async function giveCode(page, code) {
  await page.getByRole("textbox", { name: /code/i }).fill(code);
  await page.getByRole("button", { name: /^(Sign in|Anmelden)$/ }).click();
}

/** Makes a member of staff with the command, and takes them through their first sign-in to /admin. */
export async function signInAsStaff(page, server, name?) {
  const login = await createStaff(server, name);
  await givePassword(page, server, login);
  const totpSecret = await page.locator("#key").innerText();
  await giveCode(page, authenticatorCode(totpSecret));
  await page.waitForURL(`${server.url}/admin`);
  return { ...login, totpSecret };
}
