import { exportCompany } from "@prokura/signoff";
import { exportRoute } from "@/server/export-route";
import { orNotFound } from "@/server/page";

export const GET = exportRoute(({ platform }, person) => orNotFound(exportCompany(platform, person)));
