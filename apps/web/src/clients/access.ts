import { bookkeepers } from "@prokura/books";
import type { Context } from "@prokura/core";
import { redirect } from "next/navigation";
import { orNotFound, personAt } from "@/server/page";
import { asMember } from "@/workspace/rooms";

export function mayWrite({ role }: Context): boolean {
  return role !== null && bookkeepers.includes(role);
}

/** For a page that holds nothing but controls. An advisor is led to the list. */
export async function bookkeeperAt(companyId: string, list = "clients"): Promise<void> {
  const person = await personAt(companyId);
  if (!(await orNotFound(asMember(person, async (context) => mayWrite(context))))) {
    redirect(`/companies/${companyId}/${list}`);
  }
}
