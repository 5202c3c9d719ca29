import { authenticatorCode, type RunningServer, startServer } from "@prokura/testing";
import { pastLayout, realAddresses } from "./support/admin-addresses";
import { fromMenu, inspect, phone, signUp } from "./support/screens";
import { expect, test } from "./support/servers";
import { createStaff, giveCode, givePassword, signInAsStaff } from "./support/staff";

// Its own, because Submit behaves differently once an installation has staff.
let server: RunningServer;
test.beforeAll(async () => {
  server = await startServer();
});
test.afterAll(() => server.stop());

const heading = (page) => page.getByRole("heading", { level: 1 });
const problem = (page) => page.getByRole("region", { name: "There is a problem" });

test("the first sign-in enrols an app, and later ones take its code or a recovery code", async ({ page }) => {
  const login = await createStaff(server);
  await givePassword(page, server, login, "/admin/staff");
  await expect(heading(page)).toHaveText("Set up your second factor");
  await expect(page.getByRole("img", { name: "QR code of your key" })).toBeVisible();
  const key = await page.locator("#key").innerText();
  const recoveryCodes = await page.getByRole("main").getByRole("listitem").allInnerTexts();
  expect(recoveryCodes).toHaveLength(10);
  await inspect(page, "enrol");

  await giveCode(page, authenticatorCode(key, Date.now() - 600_000));
  await expect(problem(page)).toContainText("This code is not right");
  await expect(page.locator("#key")).toHaveText(key);
  const code = authenticatorCode(key);
  await giveCode(page, `${code.slice(0, 3)} ${code.slice(3)}`);
  await expect(page).toHaveURL(`${server.url}/admin/staff`);

  await fromMenu(page, "Sign out");
  await expect(page.getByRole("link", { name: "Create an account" })).toBeVisible();
  await givePassword(page, server, login);
  await expect(heading(page)).toHaveText("Enter your code");
  expect(await page.content()).not.toContain(key);
  await giveCode(page, code);
  await expect(problem(page)).toContainText("has been used already");
  await inspect(page, "code");
  await giveCode(page, ` ${recoveryCodes[0].toUpperCase()} `);
  await expect(page).toHaveURL(`${server.url}/admin`);
});

test("five wrong codes lead back to the password, and a reset enrols anew", async ({ page }) => {
  const login = await signInAsStaff(page, server);
  await page.context().clearCookies();
  await givePassword(page, server, login);
  for (let guess = 0; guess < 6; guess++) {
    await Promise.all([page.waitForResponse(/\/sign-in\/code/), giveCode(page, "12345")]);
    await expect(page.getByRole("button", { name: "One moment" })).toBeHidden();
  }
  await expect(problem(page)).toContainText("Start again with your password");
  await expect(page.getByRole("link", { name: "Start again" })).toBeVisible();

  const { stdout } = await server.command("admin", "reset", "--email", login.email, "--json");
  await givePassword(page, server, JSON.parse(stdout));
  await expect(heading(page)).toHaveText("Set up your second factor");
});

test("a colleague is deactivated and reactivated", async ({ page, browser }) => {
  const theirs = await (await browser.newContext()).newPage();
  const colleague = await signInAsStaff(theirs, server, "Tarek Yilmaz");
  const own = await signInAsStaff(page, server, "Greta Sommer");
  await page.getByRole("link", { name: "Staff", exact: true }).click();
  await expect(page.locator("[aria-current=page]")).toHaveText("Staff");
  const rowOf = ({ email }) => page.getByRole("listitem").filter({ hasText: email });
  await expect(rowOf(own)).toContainText("(you)");
  await expect(rowOf(own).getByRole("button")).toHaveCount(0);

  await rowOf(colleague).getByRole("button", { name: "Deactivate" }).click();
  await inspect(page, "staff");
  await page.getByRole("button", { name: "Deactivate now" }).click();
  await expect(rowOf(colleague)).toContainText("Deactivated on");
  await expect(rowOf(colleague)).toBeFocused();
  await theirs.reload();
  await expect(heading(theirs)).toHaveText("Sign in");
  await givePassword(theirs, server, colleague);
  await expect(problem(theirs)).toContainText("This account is deactivated");
  expect((await server.command("admin", "list")).stdout).toContain("Tarek Yilmaz (deactivated)");

  await rowOf(colleague).getByRole("button", { name: "Reactivate" }).click();
  await expect(rowOf(colleague)).toContainText("On the staff since");
  await givePassword(theirs, server, colleague);
  await giveCode(theirs, authenticatorCode(colleague.totpSecret, Date.now() + 30_000));
  await expect(theirs).toHaveURL(`${server.url}/admin`);
  await theirs.context().close();
});

test("a staff account has no companies and cannot delete itself", async ({ page }) => {
  await signInAsStaff(page, server);
  await page.goto(server.url);
  await expect(page).toHaveURL(`${server.url}/admin`);
  const created = await page.request.post(`${server.url}/companies/new`, {
    headers: { origin: server.url },
    maxRedirects: 0,
  });
  expect(created.headers().location).toBe("/admin/account");
  for (const path of ["/companies", "/account/delete"]) {
    await page.goto(server.url + path);
    await expect(heading(page)).toHaveText("Your staff account");
  }
  await inspect(page, "account");
});

test("the command refuses an address that someone has signed up with", async ({ page }) => {
  const { email } = await signUp(page, server);
  expect(await server.command("admin", "create", "--email", email)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(`Someone has already signed up with ${email}`),
  });
});

test.describe("on a phone, in German", () => {
  test.use({ viewport: phone, locale: "de-DE", colorScheme: "dark" });

  test("a member enrols and finds the team", async ({ page }) => {
    await givePassword(page, server, await createStaff(server));
    const key = await page.locator("#key").innerText();
    await inspect(page, "enrol");
    await giveCode(page, authenticatorCode(key));
    await page.getByRole("link", { name: "Team", exact: true }).click();
    await expect(heading(page)).toHaveText("Team");
    await inspect(page, "staff");
  });
});

test.describe("every admin page and route, on sample data", () => {
  let logins: Record<string, Record<string, string>>;
  let addresses: Awaited<ReturnType<typeof realAddresses>>;
  /** Things that staff see there, and nobody else may. */
  const secrets = /Muster|Beispiel|@example\.com/;

  test.beforeAll(async ({ browser }) => {
    test.setTimeout(180_000);
    logins = Object.fromEntries(
      JSON.parse((await server.command("demo", "--json")).stdout).map((login) => [login.role, login]),
    );
    const page = await browser.newPage();
    await givePassword(page, server, logins.ops);
    await giveCode(page, authenticatorCode(logins.ops.totpSecret));
    await page.waitForURL(`${server.url}/admin`);
    addresses = await realAddresses(page.request, server.url);

    // The same requests do get staff an answer, or what follows would prove nothing.
    for (const { path } of addresses.filter(({ isPage, isLinked }) => isPage && isLinked)) {
      expect((await page.request.get(server.url + path)).status(), path).toBe(200);
    }
    const alone = await (await page.request.get(`${server.url}/admin/staff`, { headers: pastLayout })).text();
    expect(alone).toMatch(secrets);
    expect(alone).not.toContain("AdminNavigation");
    await page.close();
  });

  const outsiders = {
    "a signed-out visitor": async () => {},
    "a founder who has a case": async (page) => {
      await givePassword(page, server, logins.founder);
      await page.waitForURL(/\/companies/);
    },
    "a deactivated member": async (page) => {
      const { email } = await signInAsStaff(page, server);
      expect((await server.command("admin", "deactivate", "--email", email)).code).toBe(0);
    },
    "a member who has given only the password": async (page) => {
      await givePassword(page, server, logins.ops);
      await page.waitForURL(/\/sign-in\/code/);
    },
    "a new member who has not enrolled": async (page) => {
      await givePassword(page, server, await createStaff(server));
      await page.waitForURL(/\/sign-in\/code/);
    },
  };

  for (const [who, arrive] of Object.entries(outsiders)) {
    test(`gives nothing to ${who}`, async ({ page }) => {
      await arrive(page);
      for (const { path, isPage } of addresses) {
        for (const method of ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]) {
          const response = await page.request.fetch(server.url + path, {
            method,
            headers: { origin: server.url },
            maxRedirects: 0,
          });
          const leadsToSignIn = response.headers().location?.startsWith("/sign-in?");
          const refusals = method === "OPTIONS" ? [204, 400, 404, 405] : [404, 405];
          if (!leadsToSignIn) expect(refusals, `${method} ${path}`).toContain(response.status());
          expect(await response.text(), `${method} ${path}`).not.toMatch(secrets);
        }
        for (const headers of isPage ? [{ rsc: "1" }, pastLayout] : []) {
          const payload = await (await page.request.get(server.url + path, { headers })).text();
          expect(payload, path).toMatch(/NEXT_HTTP_ERROR_FALLBACK;404|NEXT_REDIRECT;replace;\/sign-in/);
          expect(payload, path).not.toMatch(secrets);
        }
      }
    });
  }
});
