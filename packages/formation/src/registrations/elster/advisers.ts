import type { AdviserAnswers } from "../tax";
import { flag, group, implied, type Placing, text } from "./elements";
import { address, contact, name } from "./people";

function party(given: AdviserAnswers["adviser"], at: string): Placing[] {
  const [element, named] =
    given.kind === "firm"
      ? ["NNatPers", text("Firmenname", given.firmName, `${at}.firmName`)]
      : ["NatPers", name(given, at)];
  return group(element, implied(`${at}.kind`), named, address(given, at), contact(given, at));
}

export function advisers({ representation, adviser, recipient }: AdviserAnswers): Placing[] {
  return [
    ...group("Steuerberater", implied("representation.hasTaxAdviser"), party(adviser, "adviser")),
    ...group(
      "Empfangsbev",
      flag("EmpfBevollmSteuerberater", representation.postTo === "adviser", "representation.postTo"),
      party(recipient, "recipient"),
    ),
  ];
}
