import { openPractice } from "@prokura/accounts";
import { refuseAsNotFound } from "@prokura/core";
import { loadMandates } from "@/advisor/mandates";
import { requireLogin } from "@/server/login";
import { route } from "@/server/route";

export const POST = route(async ({ platform }) => {
  const { user } = await requireLogin();
  if ((await loadMandates(user.id)).length === 0) refuseAsNotFound();
  const location = `/companies/${await openPractice(platform.db, user.id)}`;
  return new Response(null, { status: 303, headers: { location } });
});
