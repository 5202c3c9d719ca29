import { reportPage } from "@/reports/report-page";
import { titled } from "@/server/page";

const title = { de: "Gewinn und Verlust", en: "Profit and loss" };

export const generateMetadata = titled(title);
export default reportPage("profit", title);
