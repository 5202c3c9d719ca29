import type { Settings } from "@prokura/services";
import type { DemoLogin } from "./demo";
import { perform } from "./perform";

function asTable(logins: DemoLogin[]): string {
  const rows = [{ role: "ROLE", email: "EMAIL", password: "PASSWORD" }, ...logins];
  const width = Math.max(...rows.map(({ email }) => email.length));
  return rows
    .map(({ role, email, password }) => `${role.padEnd(12)}${email.padEnd(width)}  ${password}`)
    .join("\n");
}

export async function printDemo(
  settings: Settings,
  { json, force }: { json: boolean; force: boolean },
): Promise<void> {
  console.error("Making the sample data, which takes a moment …");
  const logins = await perform(settings, "fillDemo", { force });
  const { totpSecret, totpUri } = logins.find(({ role }) => role === "ops") ?? {};
  const forPeople = [
    `Sign in at ${settings.url}/sign-in`,
    asTable(logins),
    `After its password, ops is asked for a code. Enter this key in an authenticator app:\n${totpSecret}\n${totpUri}`,
  ];
  console.log(json ? JSON.stringify(logins) : forPeople.join("\n\n"));
  console.error(
    "\nThe passwords are shown only now. Everyone here is invented, so keep this data apart from real use.",
  );
}
