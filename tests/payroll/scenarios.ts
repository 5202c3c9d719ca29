export const payrollScenarios = {};
