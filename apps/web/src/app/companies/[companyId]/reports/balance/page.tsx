import { reportPage } from "@/reports/report-page";
import { titled } from "@/server/page";

const title = { de: "Bilanz", en: "Balance sheet" };

export const generateMetadata = titled(title);
export default reportPage("balance", title);
