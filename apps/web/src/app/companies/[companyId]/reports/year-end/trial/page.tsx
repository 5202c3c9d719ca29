import { yearEndPage, yearEndTitle } from "@/reports/year-end-page";
import { titled } from "@/server/page";

export const generateMetadata = titled(yearEndTitle);
export default yearEndPage("trial");
