// An invented GmbH that is ready to invoice, and its client.

export const elbwabe = {
  name: "Elbwabe GmbH",
  legalForm: "gmbh",
  street: "Bischofsweg 32",
  postcode: "01099",
  city: "Dresden",
  email: "rechnung@elbwabe.example.com",
  phone: "0351 123456",
  registerCourt: "Amtsgericht Dresden",
  registerNumber: "HRB 12345",
  taxNumber: "3201012312340",
  vatId: "DE123456788",
} as const;

export const elbwabeSettings = {
  smallBusiness: false,
  representatives: "Mara Lindner",
  seat: "Dresden",
  iban: "DE89370400440532013000",
};

export const acme = {
  name: "Acme GmbH",
  email: "buchhaltung@acme.example.com",
  street: "Hafenstraße 7",
  postcode: "20457",
  city: "Hamburg",
};
