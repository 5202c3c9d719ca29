import type { Staff } from "@prokura/core";
import { atDesk, isRefusal, refuseAsNotFound } from "@prokura/core";
import { notFound } from "next/navigation";
import { cache } from "react";
import { application } from "./application";
import { currentLogin, isStaff, requireAnyLogin } from "./login";
import { type Incoming, type Params, type Route, route } from "./route";

const currentStaff = cache(async (): Promise<Staff | undefined> => {
  const login = await currentLogin();
  if (!login || !isStaff(login)) return undefined;
  const staff = { staffId: login.user.id };
  return atDesk(application().platform.db, staff, async () => staff).catch((error) => {
    if (isRefusal(error)) return undefined;
    throw error;
  });
});

/** The first call of every admin page and server action. To anyone else the page does not exist. */
export async function requireStaff(): Promise<Staff> {
  await requireAnyLogin();
  return (await currentStaff()) ?? notFound();
}

export function staffRoute<Named extends Params>(
  handle: (incoming: Incoming<Named> & { staff: Staff }) => Promise<object>,
): Route<Named> {
  return route<Named>(async (incoming) =>
    handle({ ...incoming, staff: (await currentStaff()) ?? refuseAsNotFound() }),
  );
}
