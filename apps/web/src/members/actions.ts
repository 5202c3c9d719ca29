"use server";

import { acceptInvitation } from "@prokura/signoff";
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { application } from "@/server/application";
import { requireLogin } from "@/server/login";

/** After a refusal, the page itself says what stands in the way. */
export async function pressJoin(token: string): Promise<void> {
  const { user } = await requireLogin();
  const result = await acceptInvitation(
    application().platform,
    { userId: user.id, via: "form" },
    String(token),
  );
  // Also after joining, since a first client puts the switch between clients into the header.
  refresh();
  if (result.outcome === "joined") redirect(`/companies/${result.companyId}`);
}
