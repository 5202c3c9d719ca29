import { euSalesFile, euSalesOf } from "@prokura/books";
import { reading } from "@prokura/core";
import { companyRoute, download } from "@/server/route";
import { roomNamed } from "@/server/workspace";

export const GET = companyRoute<{ companyId: string }>(async ({ platform, person, request }) => {
  const { roles, suits } = roomNamed(platform, "taxes");
  const period = new URL(request.url).searchParams.get("period") ?? undefined;
  const sales = await reading(platform, { actor: person, roles, suits }, (context) =>
    euSalesOf(context, period),
  );
  return download(euSalesFile(sales));
});
