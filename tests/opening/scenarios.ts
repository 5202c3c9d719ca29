import { type Scenario } from "../catalog/scenarios";
