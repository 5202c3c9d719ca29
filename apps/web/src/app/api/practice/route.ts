import { unnamedClient } from "@prokura/books";
import { loadMandates } from "@/advisor/mandates";
import { currentLogin } from "@/server/login";
import { route } from "@/server/route";

export const GET = route(async () => {
  const login = await currentLogin();
  const mandates = login ? await loadMandates(login.user.id) : [];
  return { clients: mandates.map(({ id, name }) => ({ id, name: name ?? unnamedClient })) };
});
