import { type Button, type Context, orRefused, type Problem, type Reading } from "@prokura/core";
import { type Client, clients } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { clientChoice, findClient } from "../clients/find";

type Input = Reading["input"];

export interface Meant {
  /** One, unless there is a `doubt`. */
  clients: Client[];
  doubt?: Problem;
}

export async function clientsMeant(context: Context, name: string): Promise<Meant> {
  const found = await orRefused(() => findClient(context, name, { orArchived: true }));
  if (!("problems" in found)) return { clients: [found] };
  const [doubt] = found.problems;
  const numbers = doubt?.choices?.map(({ value }) => Number(value)) ?? [];
  const rows = await context.tx.select().from(clients).where(inArray(clients.number, numbers));
  return {
    clients: rows.sort((one, other) => numbers.indexOf(one.number) - numbers.indexOf(other.number)),
    doubt,
  };
}

/** For a form, where a bare number would say nothing: the name, with the number only where it has a namesake. */
export async function refTo(context: Context, { name, number }: Client): Promise<string> {
  const { doubt } = await clientsMeant(context, name);
  return doubt ? `${name} ${number}` : name;
}

/** `input` for the client of that name, or the question whom it means. With `mayAdd`, one answer is a new client. */
export async function forClient(
  context: Context,
  name: string | undefined,
  { action, input, mayAdd = false }: { action: string; input: Input; mayAdd?: boolean },
): Promise<Reading> {
  if (!name) return { input };
  const { clients: found, doubt } = await clientsMeant(context, name);
  const inputFor = async (client: Client): Promise<Input> => ({
    ...input,
    client: await refTo(context, client),
  });
  if (!doubt) return { input: found[0] ? await inputFor(found[0]) : input };

  const buttons: Button[] = [];
  for (const client of found) {
    buttons.push({ label: clientChoice(client).label, command: { action, input: await inputFor(client) } });
  }
  if (!mayAdd || doubt.code !== "unknownClient") return { input, question: { text: doubt.message, buttons } };
  const add = {
    label: { de: `„${name}“ als Kunden anlegen`, en: `Add “${name}” as a client` },
    command: { action: "client.create", input: { name } },
  };
  const none = { de: `Einen Kunden „${name}“ gibt es noch nicht.`, en: `There is no client “${name}” yet.` };
  return {
    input,
    question: {
      text: found.length > 0 ? doubt.message : none,
      buttons: [...buttons, add],
      detour: "client.create",
    },
  };
}

export async function hasClients({ tx }: Context): Promise<boolean> {
  return (await tx.select({ id: clients.id }).from(clients).limit(1)).length > 0;
}

export const firstClient: Reading["question"] = {
  text: {
    de: "Es gibt noch keinen Kunden. Legen Sie zuerst an, an wen es geht.",
    en: "There is no client yet. First add whom it is for.",
  },
  buttons: [
    {
      label: { de: "Kunden anlegen", en: "Add a client" },
      command: { action: "client.create", input: { name: null, street: null, postcode: null, city: null } },
    },
  ],
};
