import type { StaffLogin } from "@prokura/accounts";
import type { Settings } from "@prokura/services";
import { perform } from "./perform";

interface Options {
  email: string;
  name?: string;
  json?: boolean;
}

function printLogin(settings: Settings, { name, email, password }: StaffLogin, json?: boolean): void {
  const url = `${settings.url}/admin`;
  if (json) console.log(JSON.stringify({ name, email, password, url }));
  else console.log(`Sign in:   ${url}\nEmail:     ${email}\nPassword:  ${password}`);
  console.error("\nThe password is shown only now. The first sign-in with it sets up an authenticator app.");
}

export async function create(settings: Settings, { email, name, json }: Options): Promise<void> {
  const person = { email, name: name ?? email.replace(/@.*/, "") };
  printLogin(settings, await perform(settings, "createStaff", person), json);
}

export async function reset(settings: Settings, { email, json }: Options): Promise<void> {
  printLogin(settings, await perform(settings, "resetStaff", email), json);
}

export async function list(settings: Settings, { json }: Pick<Options, "json">): Promise<void> {
  const members = await perform(settings, "listStaff", undefined);
  if (json) return console.log(JSON.stringify(members));
  if (members.length === 0)
    console.error("There is no staff yet. “prokura admin create” makes the first account.");
  const width = Math.max(...members.map(({ email }) => email.length));
  for (const { email, name, deactivatedAt, openCases } of members) {
    const standing = deactivatedAt ? "deactivated" : `active, open cases: ${openCases}`;
    // Members choose their own name, and it must not steer the operator's terminal.
    console.log(`${email.padEnd(width)}  ${name.replace(/\p{Cc}/gu, " ")} (${standing})`);
  }
}

export async function deactivate(settings: Settings, { email }: Options): Promise<void> {
  const { unassigned, stillActive } = await perform(settings, "deactivateStaff", email);
  console.error(`${email} is deactivated and signed out. Open cases left unassigned: ${unassigned}.`);
  if (stillActive === 0) console.error("No member of staff is active now, so nobody looks after open cases.");
}

export async function reactivate(settings: Settings, { email }: Options): Promise<void> {
  await perform(settings, "reactivateStaff", email);
  console.error(`${email} can sign in again.`);
}
