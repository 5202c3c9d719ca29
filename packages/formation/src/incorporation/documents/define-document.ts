import { documentsAbout } from "../../documents/define-document";
import type { Incorporation } from "../sections";

export const defineDocument = documentsAbout<Incorporation>(({ company }) => company.name);
