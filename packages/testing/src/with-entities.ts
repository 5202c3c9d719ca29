// Sample data: everyone here is invented.

const entity = {
  kind: "entity",
  entityType: "corporation",
  entitySeat: "Leipzig",
  registerCourt: "Amtsgericht Leipzig",
  representative: "Ida Sommer",
  speaksGerman: true,
  street: "Am Wasserturm 2",
  postcode: "04229",
  city: "Leipzig",
};

/** Calls that follow `twoFounderUg` and bring in two entities, which get the ids 4 and 5. */
export const withEntities: [action: string, input: object][] = [
  ["update_shareholder", { id: 1, nominal: "20%" }],
  ["update_shareholder", { id: 2, nominal: "20%" }],
  [
    "add_shareholder",
    { ...entity, entityName: "Kranich Beteiligungs GmbH", registerNumber: "HRB 1", nominal: "40%" },
  ],
  ["add_shareholder", { ...entity, entityName: "Fuchsbau UG", registerNumber: "HRB 2", nominal: "20%" }],
  ["set_agreement", { kind: "custom", representation: "joint", selfDealing: false, foundingCosts: 100 }],
];
