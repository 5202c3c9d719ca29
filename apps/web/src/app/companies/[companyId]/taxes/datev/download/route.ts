import { downloadDatev } from "@prokura/books";
import { exportRoute } from "@/server/export-route";

export const GET = exportRoute(({ platform, request }, person) =>
  downloadDatev(platform, person, Object.fromEntries(new URL(request.url).searchParams)),
);
