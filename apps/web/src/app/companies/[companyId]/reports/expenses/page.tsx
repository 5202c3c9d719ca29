import { reportPage } from "@/reports/report-page";
import { titled } from "@/server/page";

const title = { de: "Ausgaben", en: "Expenses" };

export const generateMetadata = titled(title);
export default reportPage("expenses", title);
