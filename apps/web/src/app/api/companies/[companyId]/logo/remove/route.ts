import { removeLogo } from "@prokura/books";
import { companyRoute } from "@/server/route";

export const POST = companyRoute(({ platform, person }) => removeLogo(platform, person));
