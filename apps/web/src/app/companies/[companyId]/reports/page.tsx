import { reportPage } from "@/reports/report-page";
import { titled } from "@/server/page";

const title = { de: "Finanzüberblick", en: "Financial overview" };

export const generateMetadata = titled(title);
export default reportPage("overview", title);
