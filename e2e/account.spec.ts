import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { twoFounderUg } from "@prokura/testing";
import { strFromU8, unzipSync } from "fflate";
import { fromMenu, inspect, listening, phone, signUp } from "./support/screens";
import { expect, test } from "./support/servers";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { level: 1, name });
const summary = (page) => page.getByRole("region", { name: /There is a problem|noch nicht weiter/ });

/** Opens a page and waits until its controls listen. */
const open = (page, url) => page.goto(url, { waitUntil: "networkidle" });

async function found(page, server) {
  const login = await signUp(page, server, "Mara Lindner");
  const home = /^.*\/companies\/[\w-]+/.exec(page.url())[0];
  const api = home.replace("/companies", "/api/companies");
  const post = async (as, path, data: object = { input: {} }) =>
    (await as.request.post(`${api}/${path}`, { data, headers: { origin: server.url } })).json();
  await post(page, "actions/company.update", { input: { name: "Werkbank UG" } });
  return { ...login, home, post };
}

async function submit(page, name, password?) {
  await page.getByRole("checkbox").check();
  if (password) await page.getByLabel("Your password").fill(password);
  await page.getByRole("button", { name }).click();
}

async function prepareInvitation(page, home, email, role) {
  await open(page, `${home}/members`);
  await page.getByLabel("Email address").fill(email);
  await page.getByRole("radio", { name: new RegExp(`^${role}`) }).check();
  await button(page, "Review the invitation").click();
  await expect(heading(page, /Nothing has been sent yet/)).toBeVisible();
}

/** Follows the link in German, on a phone, without an account. */
async function joinAs(browser, url, name) {
  const page = await (await browser.newContext({ locale: "de-DE", viewport: phone })).newPage();
  await open(page, url);
  await inspect(page, "join-de-phone");
  await link(page, "Konto erstellen").click();
  await page.getByLabel("Ihr Name").fill(name);
  await page.getByLabel("Passwort").fill("ein langes Passwort");
  await button(page, "Konto erstellen").click();
  await Promise.all([listening(page), button(page, "Beitreten").click()]);
  return page;
}

test("an owner invites by link, changes the role, removes and undoes", async ({ page, browser, bare }) => {
  const { home, password, post } = await found(page, bare);
  const email = `jonas.${randomUUID().slice(0, 8)}@example.com`;
  await prepareInvitation(page, home, "jonsa@example.com", "Advisor");
  await page.getByRole("link", { name: /^Change.*Email/ }).click();
  await expect(page.getByLabel("Email address")).toBeFocused();
  await expect(page.getByLabel("Email address")).toHaveValue("jonsa@example.com");
  await expect(page.getByRole("radio", { name: /^Advisor/ })).toBeChecked();
  await page.getByLabel("Email address").fill("jonas");
  await page.keyboard.press("Enter");
  await expect(summary(page)).toBeFocused();
  await page.getByLabel("Email address").fill(email);
  await page.keyboard.press("Enter");
  await expect(heading(page, /Nothing has been sent yet/)).toBeVisible();
  await inspect(page, "invitation-preview");
  await submit(page, "Create the link", password);
  const url = await page.getByLabel("Personal link").inputValue();
  await inspect(page, "invitation-receipt");
  await open(page, `${home}/members`);
  await inspect(page, "members-invited");
  await page.goto(`${bare.url}/inbox`);
  await expect(page.getByRole("main")).not.toContainText("jonsa@example.com");
  await open(page, url);
  await expect(button(page, "Sign out and switch account")).toBeVisible();

  const jonas = await joinAs(browser, url, "Jonas Feld");
  await fromMenu(jonas, "Einstellungen");
  await expect(heading(jonas, "Einstellungen")).toBeVisible();
  await expect(button(jonas, "Speichern")).toHaveCount(0);
  await inspect(jonas, "settings-advisor-de-phone");
  await jonas.goto(`${bare.url}/companies`);
  await expect(jonas.getByRole("main").getByRole("listitem")).toHaveText([/Werkbank UG/]);
  await jonas.goto(url);
  await expect(heading(jonas, "Dieser Link gilt nicht mehr")).toBeVisible();

  await test.step("the chat suggests to an advisor only what they may do", async () => {
    await post(page, "actions/company.update", { input: { legalForm: "ug" } });
    await open(jonas, `${home}/invoices`);
    await button(jonas, "Chat").click();
    await expect(button(jonas, "Welche Rechnungen sind überfällig?")).toBeVisible();
    await expect(jonas.getByRole("button", { name: /Rechnung schreiben|hat bezahlt/ })).toHaveCount(0);
    await post(page, "actions/company.update", { input: { legalForm: null } });
  });

  await test.step("an advisor, a stranger and a visitor get nowhere", async () => {
    const [stranger, visitor] = [await browser.newPage(), await browser.newPage()];
    await signUp(stranger, bare);
    const id = randomUUID();
    for (const [as, code] of [
      [jonas, "forbidden"],
      [stranger, "notFound"],
      [visitor, "signedOut"],
    ]) {
      for (const path of [`members/${id}`, `invitations/${id}/withdraw`]) {
        expect((await post(as, path, { role: "owner" })).problems[0].code).toBe(code);
      }
      for (const path of as === jonas
        ? ["export", "settings/delete"]
        : ["export", "settings/delete", "settings", "members"]) {
        const response = await as.request.get(`${home}/${path}`);
        if (as === visitor) expect(response.url()).toContain("/sign-in?next=");
        else expect(response.status()).toBe(404);
      }
    }
    expect((await post(stranger, "leave")).problems[0].code).toBe("notFound");
    await Promise.all([stranger.close(), visitor.close()]);
  });

  await open(page, `${home}/members`);
  const row = page.getByRole("listitem").filter({ hasText: "Jonas Feld" });
  await expect(row).toContainText("Address not verified by email");
  await button(page, "Remove Jonas Feld").click();
  await expect(row).toHaveCount(0);
  await inspect(page, "members-removed");
  await button(page, "Undo").click();
  await page.getByLabel("Role of Jonas Feld").selectOption("Member");
  await button(page, "Change the role").click();
  await expect(page.getByText("Jonas Feld now has the role Member.")).toBeVisible();
  await expect(button(page, "Change the role")).toHaveCount(0);
  await page.getByLabel("Role of Jonas Feld").selectOption("Advisor");
  await button(page, "Change the role").click();
  await expect(row).toContainText("Nobody would be left to review your requests");
  await inspect(page, "members-refused");
  await button(page, "Remove Jonas Feld").click();
  await expect(link(page, "Removal waits for review")).toBeVisible();
  await page.setViewportSize(phone);
  await inspect(page, "members-phone");
  await open(page, `${bare.url}/account/delete`);
  await expect(page.getByText("Make someone else an owner first")).toBeVisible();
  await expect(page.getByRole("checkbox")).toHaveCount(0);

  await open(jonas, `${home}/members`);
  await jonas.getByText("Dieses Unternehmen verlassen").click();
  await inspect(jonas, "members-de-phone");
  await button(jonas, "Jetzt verlassen").click();
  await expect(jonas.getByText("Noch keines.")).toBeVisible();
  await jonas.context().close();
});

test("a mailed invitation verifies the address, and one can be withdrawn", async ({
  page,
  browser,
  guided,
  mail,
}) => {
  const { home } = await found(page, guided);
  for (const name of ["ida", "nora"]) {
    await prepareInvitation(page, home, `${name}.${randomUUID().slice(0, 8)}@example.com`, "Member");
    await submit(page, /^Send the invitation/);
    await expect(heading(page, /^Sent to/)).toBeVisible();
    expect(await page.content()).not.toMatch(/\/join\/\w/);
  }
  const [toIda, toNora] = (await mail.waitFor(2)).map(({ text }) => /http\S+/.exec(text)[0]);
  const ida = await joinAs(browser, toIda, "Ida Brandt");
  await open(page, `${home}/members`);
  await expect(page.getByRole("listitem").filter({ hasText: "Ida Brandt" })).toContainText(
    "Address verified by email",
  );
  await page.getByRole("button", { name: /^Withdraw: nora/ }).click();
  await expect(page.getByText("Open invitations")).toHaveCount(0);
  await ida.goto(toNora);
  await expect(heading(ida, "Dieser Link gilt nicht mehr")).toBeVisible();
  await ida.context().close();
});

test("settings are saved, exported and deleted with the company", async ({ page, bare }) => {
  const { home, password, post } = await found(page, bare);
  await open(page, `${home}/settings`);
  await page.getByLabel("Postcode").fill("1067");
  await page.getByLabel("Town").fill("Dresden");
  await button(page, "Save").click();
  await expect(summary(page)).toBeFocused();
  await inspect(page, "settings-error");
  await summary(page).getByRole("button").click();
  await expect(page.getByLabel("Postcode")).toBeFocused();
  await page.getByLabel("Postcode").fill("D-01067");
  await post(page, "actions/company.update", { input: { city: "Leipzig" } });
  await button(page, "Save").click();
  await expect(page.getByText("Stored now: Leipzig")).toBeVisible();
  await button(page, "Save").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await expect(page.getByLabel("Postcode")).toHaveValue("01067");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download all data (ZIP)").click(),
  ]);
  const zip = unzipSync(await readFile(await download.path()));
  expect(JSON.parse(strFromU8(zip["tables/companies.json"]))).toMatchObject([{ city: "Dresden" }]);
  await link(page, "History of these details").click();
  await expect(heading(page, "History: Company details")).toBeVisible();

  for (const [action, input] of twoFounderUg) await post(page, `actions/incorporation.${action}`, { input });
  await open(page, (await post(page, "actions/incorporation.get_submission_link")).data.url);
  await submit(page, "Submit and get the package", password);
  await expect(heading(page, /^Submitted/)).toBeVisible();
  await open(page, `${home}/settings/delete`);
  await expect(page.getByText(/Request to the notary .* until 31\.12\.\d{4}/)).toBeVisible();
  await submit(page, "Delete the company for good", "not my password");
  await expect(summary(page)).toContainText("That is not your password.");
  await inspect(page, "delete-company");
  await submit(page, "Delete the company for good", password);
  await expect(heading(page, "The company has been deleted")).toBeVisible();
  expect((await page.request.get(`${home}/settings`)).status()).toBe(404);
});

test("a person changes their name and password, and deletes their account", async ({
  page,
  browser,
  bare,
}) => {
  const { email, password } = await found(page, bare);
  const elsewhere = await browser.newPage();
  const signIn = async (password) =>
    (
      await elsewhere.request.post(`${bare.url}/api/auth/sign-in/email`, {
        data: { email, password },
        headers: { origin: bare.url },
      })
    ).status();
  expect(await signIn(password)).toBe(200);

  await open(page, `${bare.url}/account`);
  await page.getByLabel("Your name").fill("Mara Feld");
  await button(page, "Save the name").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("Mara Feld");
  for (const [current, next, answer] of [
    ["", "a new long password", "That is not your current password."],
    [password, "short", "Choose a password of 10 to 128 characters."],
    [password, "a new long password", "Changed. Other devices are signed out."],
  ]) {
    await page.getByLabel("Current password").fill(current);
    await page.getByLabel("New password").fill(next);
    await button(page, "Change the password").click();
    await expect(page.getByText(answer).first()).toBeVisible();
  }
  await inspect(page, "account");
  expect((await elsewhere.request.get(`${bare.url}/account`)).url()).toContain("/sign-in");

  await link(page, "Continue to deletion").click();
  await expect(page.getByText("“Werkbank UG” is deleted with it")).toBeVisible();
  await page.setViewportSize(phone);
  await inspect(page, "delete-account-phone");
  await submit(page, "Delete my account for good", "a new long password");
  await expect(heading(page, "Your account has been deleted")).toBeVisible();
  await expect(button(page, "Menu")).toHaveCount(0);
  expect(await signIn("a new long password")).toBe(401);
  await elsewhere.close();
});
