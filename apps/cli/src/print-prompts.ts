import { firstRequest } from "@prokura/agent";
import { catalog, loadRouter } from "@prokura/catalog";
import { blankCompany } from "@prokura/core";
import { defaultModel, forModel, type Settings } from "@prokura/services";
import { loadLibrary } from "@prokura/services/library";
import { inputLines } from "./input-lines";

const gmbhOwner = { role: "owner", company: { ...blankCompany, legalForm: "gmbh" } } as const;

export async function printPrompts(settings: Settings): Promise<void> {
  const equipment = { catalog, library: loadLibrary(), router: loadRouter(), settings };
  const model = settings.model?.id ?? defaultModel;
  for await (const message of inputLines()) {
    console.log(JSON.stringify(forModel(model, firstRequest(equipment, gmbhOwner, message))));
  }
}
